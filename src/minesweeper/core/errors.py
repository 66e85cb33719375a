"""What can be wrong with input. Every message is written to be shown to a player."""


class MinesweeperError(ValueError):
    """Input that the engine refuses. The message names the cause."""


class RulesError(MinesweeperError):
    """A size, mine count or level that cannot be played."""


class MoveError(MinesweeperError):
    """A move that is not allowed here."""


class FormatError(MinesweeperError):
    """Text or bytes that cannot be read."""


class NewerFormatError(FormatError):
    """Data that a later release wrote."""


def quoted(value: object) -> str:
    """Quote input for a message, short enough to read however long the input was."""
    text = str(value)
    return repr(text if len(text) <= 40 else text[:39] + "…")
