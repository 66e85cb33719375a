"""Seeded randomness that is the same in every Python, which `random` does not promise."""

import hashlib
import struct

_WORDS = 256
_unpack = struct.Struct(f">{_WORDS}I").unpack


class Rng:
    """A stream of numbers from SHAKE-128 over the seed and a counter.

    The whole seed is the state, so a long one can reach every expert layout (about 2**348 of
    them) where a 64-bit generator could not.
    """

    def __init__(self, seed: int | str) -> None:
        self._seed = str(seed).encode(errors="surrogatepass")
        self._blocks = 0
        self._words: list[int] = []

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`, each equally likely."""
        # Words past the last whole multiple of the limit would favour small numbers.
        fair = 0x1_0000_0000 // limit * limit
        while True:
            if not self._words:
                self._blocks += 1
                block = hashlib.shake_128(b"%d:%b" % (self._blocks, self._seed))
                self._words = list(_unpack(block.digest(4 * _WORDS)))
            word = self._words.pop()
            if word < fair:
                return word % limit

    def sample(self, items: list[int], count: int) -> list[int]:
        """Choose `count` items, every choice equally likely. Reorders `items`."""
        size, words = len(items), self._words
        always_fair = 0x1_0000_0000 - size
        for place in range(count):
            # What `below` would give, without the call: this loop is most of a deal.
            if words and words[-1] < always_fair:
                other = place + words.pop() % (size - place)
            else:
                other, words = place + self.below(size - place), self._words
            items[place], items[other] = items[other], items[place]
        return items[:count]
