"""What answers the messages about a club's seasons, and about the club as a whole."""

from minesweeper.host import club_messages as messages
from minesweeper.host import lookalikes
from minesweeper.host.errors import HostError
from minesweeper.host.limits import Limits
from minesweeper.host.names import TITLE_LENGTH, read_title
from minesweeper.host.store.clubs import clubs, open_rounds, seasons
from minesweeper.host.store.database import Store
from minesweeper.host.views.clubs import organising, season_page
from minesweeper.host.views.clubs.visit import Visit
from minesweeper.text import numbers
from minesweeper.text.language import _
from minesweeper.ui.protocol import Message
from minesweeper.ui.rooms import RoomFrame


def about_seasons(store: Store, limits: Limits, visit: Visit, message: Message) -> RoomFrame | None:
    club = visit.club
    match message:
        case messages.AskForSeason():
            return {"panel": season_page.ask_for_new(club)}
        case messages.StartSeason():
            seasons.start(store, club.code, _season_title(message.values), message.after)
            return {"panel": None, "open": "season"}
        case messages.AskForSeasonTitle() if message.season in club.seasons:
            return {"panel": season_page.ask_for_title(club, message.season)}
        case messages.RenameSeason() if message.season in club.seasons:
            seasons.rename(store, club.code, message.season, _season_title(message.values))
            return {"panel": None, "say": _("Saved.")}
        case messages.AskToMergeSeason() if len(club.seasons) > 1:
            return {"panel": season_page.confirm_merge(club)}
        case messages.MergeSeason():
            seasons.merge(store, club.code, message.season)
            return {"panel": None, "open": "season"}
    return None


def about_club(store: Store, limits: Limits, visit: Visit, message: Message) -> RoomFrame | None:
    club = visit.club
    match message:
        case messages.SetJoining():
            clubs.update(store, club.code, joining=message.value)
            return {}
        case messages.AskForClubTitle():
            return {"panel": organising.ask_for_title(club)}
        case messages.RenameClub():
            clubs.update(store, club.code, title=title_in(message.values))
            return {"panel": None, "say": _("Saved.")}
        case messages.AskToDeleteClub():
            with store.transaction() as connection:
                played = open_rounds.open_with_results(connection, club.code)
            return {"panel": organising.confirm_deletion(club, played)}
        case messages.DeleteClub(values=form):
            typed = lookalikes.tidy((form or {}).get("title", ""))
            if numbers.narrow(typed).casefold() != numbers.narrow(club.title).casefold():
                raise HostError("That is not the club's name, so nothing was deleted.")
            clubs.delete(store, club.code)
            return {"panel": None, "open": "../"}
    return None


def _season_title(form: messages.TitleForm | None) -> str:
    return title_in(form) if (form or {}).get("title", "").strip() else ""


def title_in(form: messages.TitleForm | None) -> str:
    try:
        return read_title((form or {}).get("title", ""))
    except HostError:
        raise HostError("A name needs from 1 to {most} characters.", most=TITLE_LENGTH) from None
