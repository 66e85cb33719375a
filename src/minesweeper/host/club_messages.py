"""The messages that the buttons and forms of clubs send. Each type begins with `club.`."""

from typing import TypedDict

from minesweeper.host.messages import CodeForm, NicknameForm, OrganiserMessage, PlanForm
from minesweeper.ui.protocol import Message


class TitleForm(TypedDict, total=False):
    title: str


class NamesForm(TypedDict, total=False):
    names: str


class LinkForm(TypedDict, total=False):
    link: str


class TimeForm(TypedDict, total=False):
    starts: str  # As in `2026-12-31T18:00`.
    zone: str


class EventForm(PlanForm, TimeForm): ...


class RemovalForm(TypedDict, total=False):
    last: str  # If it is ticked, those who joined later are removed too, up to this member.


class WhoForm(TypedDict, total=False):
    player: str
    member: str  # 0 for a guest.


class Export(Message, type="club.export"):
    """The shell answers this and the next two by itself."""


class Import(Message, type="club.import"):
    most: int  # Bytes.


class Print(Message, type="club.print"): ...


class FindClub(Message, type="club.find"):
    values: CodeForm | None = None


class MakeClub(Message, type="club.make"):
    values: TitleForm | None = None


class EnterEvent(Message, type="club.enter"):
    """A member sends it in the event's room."""


class AskToJoin(Message, type="club.ask_join"): ...


class JoinClub(Message, type="club.join"):
    values: NicknameForm | None = None


class ShowOwnLink(Message, type="club.own_link"): ...


class AskForOwnLink(Message, type="club.ask_own_link"): ...


class UseOwnLink(Message, type="club.use_link"):
    values: LinkForm | None = None


class AskToSignOut(Message, type="club.ask_sign_out"): ...


class SignOut(Message, type="club.sign_out"): ...


class AskForMembers(OrganiserMessage, type="club.ask_members"): ...


class AddMembers(OrganiserMessage, type="club.add_members"):
    values: NamesForm | None = None


class AboutMember(OrganiserMessage):
    member: int


class AskForMemberName(AboutMember, type="club.ask_member_name"): ...


class RenameMember(AboutMember, type="club.rename_member"):
    values: NicknameForm | None = None


class AskToIssueLink(AboutMember, type="club.ask_issue_link"): ...


class IssueLink(AboutMember, type="club.issue_link"): ...


class AskToRemoveMember(AboutMember, type="club.ask_remove_member"): ...


class RemoveMember(AboutMember, type="club.remove_member"):
    removed: bool = True
    values: RemovalForm | None = None


class AskForEvent(OrganiserMessage, type="club.ask_event"):
    zone: str = ""  # The shell fills in the browser's time zone.


class MakeEvent(OrganiserMessage, type="club.make_event"):
    values: EventForm | None = None


class AboutEvent(OrganiserMessage):
    event: str  # Its room's code.


class AskForEventTime(AboutEvent, type="club.ask_event_time"):
    repeat: bool = False
    zone: str = ""


class MoveEvent(AboutEvent, type="club.move_event"):
    values: TimeForm | None = None


class RepeatEvent(AboutEvent, type="club.repeat_event"):
    values: TimeForm | None = None


class CancelEvent(AboutEvent, type="club.cancel_event"):
    cancelled: bool = True


class FinishEvent(AboutEvent, type="club.finish_event"):
    finished: bool = True


class AskToDeleteEvent(AboutEvent, type="club.ask_delete_event"): ...


class DeleteEvent(AboutEvent, type="club.delete_event"): ...


class AskWhoPlayed(AboutEvent, type="club.ask_who_played"): ...


class SayWhoPlayed(AboutEvent, type="club.who_played"):
    values: WhoForm | None = None


class AskForSeason(OrganiserMessage, type="club.ask_season"): ...


class StartSeason(OrganiserMessage, type="club.start_season"):
    after: int  # The season that it ends, so that sending it twice starts only one.
    values: TitleForm | None = None


class AskForSeasonTitle(OrganiserMessage, type="club.ask_season_title"):
    season: int


class RenameSeason(OrganiserMessage, type="club.rename_season"):
    season: int
    values: TitleForm | None = None


class AskToMergeSeason(OrganiserMessage, type="club.ask_merge_season"): ...


class MergeSeason(OrganiserMessage, type="club.merge_season"):
    season: int


class SetJoining(OrganiserMessage, type="club.joining"):
    value: bool = True


class AskForClubTitle(OrganiserMessage, type="club.ask_title"): ...


class RenameClub(OrganiserMessage, type="club.rename"):
    values: TitleForm | None = None


class AskToDeleteClub(OrganiserMessage, type="club.ask_delete"): ...


class DeleteClub(OrganiserMessage, type="club.delete"):
    values: TitleForm | None = None


TAKEN: dict[str, type[Message]] = {
    kind.type: kind
    for kind in list(globals().values())
    if isinstance(kind, type) and issubclass(kind, Message) and kind.__module__ == __name__
    if kind.type
}
