"""A club, its members and its seasons. Times are seconds since 1970."""

from typing import NamedTuple


class Member(NamedTuple):
    name: str
    secret: str  # A digest.
    removed: int | None = None  # When. Their number and their results are kept.


class Season(NamedTuple):
    """It lasts until the next one starts."""

    title: str  # Empty unless it was given one: each visitor then reads its number.
    starts: int


class Club(NamedTuple):
    code: str
    secret: str  # A digest of the organiser's.
    title: str
    joining: bool  # Anyone with the club's link may become a member.
    members: dict[int, Member]
    seasons: dict[int, Season]  # Oldest first, and never empty.

    @property
    def roster(self) -> dict[int, Member]:
        """Those who are members now, by name."""
        present = ((number, it) for number, it in self.members.items() if it.removed is None)
        return dict(sorted(present, key=lambda pair: pair[1].name.casefold()))

    @property
    def season(self) -> int:
        """The present one's number."""
        return max(self.seasons)

    def season_at(self, time: int) -> int:
        begun = (number for number, season in self.seasons.items() if season.starts <= time)
        return max(begun, default=min(self.seasons))

    def season_ends(self, number: int) -> int | None:
        return next((it.starts for later, it in self.seasons.items() if later > number), None)

    def member_with(self, digest: str) -> int | None:
        found = (n for n, it in self.members.items() if it.secret == digest and it.removed is None)
        return next(found, None)
