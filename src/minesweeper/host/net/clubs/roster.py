"""What answers the messages about a club's members."""

import re
import secrets

from minesweeper.host import club_messages as messages
from minesweeper.host.clubs.club import Member
from minesweeper.host.errors import HostError
from minesweeper.host.limits import Limits
from minesweeper.host.names import read_nickname
from minesweeper.host.store.clubs import members, open_rounds
from minesweeper.host.store.database import Store, digest
from minesweeper.host.views.clubs import roster
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.text.language import _
from minesweeper.ui.protocol import Message
from minesweeper.ui.rooms import RoomFrame

_MOST_AT_ONCE = 50


def answer(store: Store, limits: Limits, visit: Visit, message: Message) -> RoomFrame | None:
    match message:
        case messages.AskToJoin():
            return {"panel": roster.ask_to_join()}
        case messages.JoinClub(values=form):
            return _join(store, limits, visit, read_nickname((form or {}).get("name", "")))
        case messages.AskForOwnLink():
            return {"panel": roster.ask_for_own_link()}
        case messages.UseOwnLink(values=pasted):
            return _recognise(visit, (pasted or {}).get("link", ""))
        case messages.ShowOwnLink() if visit.member is not None:
            return {"panel": roster.own_link(visit)}
        case messages.AskToSignOut() if visit.member is not None:
            with store.transaction() as connection:
                running = open_rounds.running(connection, visit.club.code)
            return {"panel": roster.confirm_sign_out(visit, running.get(visit.member, []))}
        case messages.SignOut():
            return {"keep": {"player": ""}, "panel": None, "say": _("You have signed out.")}
        case messages.AskForMembers():
            return {"panel": roster.ask_for_members()}
        case messages.AddMembers(values=listed):
            return _add(store, limits, visit, (listed or {}).get("names", ""))
        case messages.AboutMember() if message.member in visit.club.members:
            return _about_member(store, limits, visit, message)
    return None


def _about_member(
    store: Store, limits: Limits, visit: Visit, message: messages.AboutMember
) -> RoomFrame | None:
    club, member = visit.club, message.member
    name = club.members[member].name
    match message:
        case messages.AskForMemberName():
            return {"panel": roster.ask_for_name(club, member)}
        case messages.RenameMember(values=form):
            members.rename(store, club.code, member, read_nickname((form or {}).get("name", "")))
            return {"panel": None, "say": _("Saved.")}
        case messages.AskToIssueLink():
            return {"panel": roster.confirm_new_link(club, member)}
        case messages.IssueLink():
            secret = secrets.token_urlsafe(18)
            members.set_secret(store, club.code, member, digest(secret))
            frame: RoomFrame = {"panel": roster.issued(visit, {name: secret})}
            if member == visit.member:
                frame["keep"] = {"player": secret}
            return frame
        case messages.AskToRemoveMember():
            return {"panel": roster.confirm_removal(club, member)}
        case messages.RemoveMember(removed=False):
            members.bring_back(store, club.code, member, limits.club_members)
            return {"say": _("Saved.")}
        case messages.RemoveMember(values=ticked):
            last = {str(it): it for it in club.members}.get((ticked or {}).get("last", ""), member)
            members.remove(store, club.code, member, last)
            return {"panel": None, "say": _("Saved.")}
    return None


def _join(store: Store, limits: Limits, visit: Visit, name: str) -> RoomFrame:
    if visit.member is not None:
        raise HostError("You have already joined.")
    secret = secrets.token_urlsafe(18)
    new = [Member(name, digest(secret))]
    members.add(store, visit.club.code, new, limits.club_members, invited=visit.organiser)
    say = _("You have joined as {name}.", name=name)
    return {"keep": {"player": secret}, "panel": None, "say": say}


def _recognise(visit: Visit, link: str) -> RoomFrame:
    """Only its secret matters, so a link from before the club moved host will do."""
    found = re.search(r"player=([\w-]+)", link)
    member = visit.club.member_with(digest(found[1])) if found else None
    if not found or member is None:
        raise HostError("That is not the personal link of a member of this club.")
    say = _("You are {name}.", name=visit.club.members[member].name)
    return {"keep": {"player": found[1]}, "panel": None, "say": say}


def _add(store: Store, limits: Limits, visit: Visit, text: str) -> RoomFrame:
    lines = [line for line in text.splitlines() if line.strip()]
    if not 1 <= len(lines) <= _MOST_AT_ONCE:
        raise HostError("Give from 1 to {most} nicknames at a time.", most=_MOST_AT_ONCE)
    issued = [(_nickname(line), secrets.token_urlsafe(18)) for line in lines]
    new = [Member(name, digest(secret)) for name, secret in issued]
    members.add(store, visit.club.code, new, limits.club_members, invited=True)
    return {"panel": roster.issued(visit, dict(issued))}


def _nickname(line: str) -> str:
    try:
        return read_nickname(line)
    except HostError as error:
        raise HostError("{label}: {value}", label=line.strip()[:40], value=error) from None
