"""What Chinese and Japanese keyboards type, as the ASCII that was meant."""

# Full-width forms, the ideographic space, stop and comma, and what stands in for a hyphen.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_NARROW |= {0x3000: 0x20, 0x3002: 0x2E, 0x3001: 0x2C, 0x30FC: 0x2D, 0x2212: 0x2D}


def narrow(typed: str) -> str:
    return typed.translate(_NARROW)
