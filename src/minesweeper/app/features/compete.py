"""The Compete dialog: daily boards, challenges, and playing with friends."""

from minesweeper.app.features import challenges, daily, viewer
from minesweeper.app.features.base import Feature, handles
from minesweeper.app.storage.table import Task
from minesweeper.text.language import N_, _
from minesweeper.ui import addresses, links, widgets
from minesweeper.ui.messages import ShowCompete
from minesweeper.ui.widgets import Child, tag

_TOPICS = {
    # Translators: a tab, short for "daily boards".
    "daily": N_("Daily"),
    "challenges": N_("Challenges"),
    "friends": N_("Friends"),
}


class Compete(Feature):
    @handles(ShowCompete)
    def show(self, message: ShowCompete) -> Task[None]:
        if message.topic == "daily":
            body = yield from daily.overview(self.session, message.month)
        elif message.topic == "challenges":
            body = yield from challenges.overview(self.storage)
        else:
            body = self._friends()
        topics = {name: (_(label), ShowCompete(topic=name)) for name, label in _TOPICS.items()}
        tabs = widgets.tabs(topics, message.topic)
        self.session.open_dialog("compete", _("Compete"), tabs, *body, wide=True)

    def _friends(self) -> list[Child]:
        page, game, playback = self.context.page, self.session.game, viewer.watching(self.session)
        about = _("A friend plays your board against your replay.")
        ghost = [widgets.quiet(_("Finish a game, and its link will be here."))]
        if playback or game.over:
            link = links.link(page.site, "ghost", (playback or game).record)
            ghost = [widgets.copyable(_("Link to race this game"), link), addresses.warning(link)]
        live = _("Race on the same board at once, or clear one together.")
        how = widgets.quiet(
            _("One computer runs the command “minesweeper host”, and the rest open its address.")
        )
        if page.rooms:
            how = tag("p", tag("a", _("Make or join a room"), href=page.rooms))
        return [
            # Translators: a race against the replay of someone's game, which is the ghost.
            widgets.group(_("Ghost race"), tag("p", about), *ghost),
            widgets.group(_("Rooms and clubs"), tag("p", live), how),
        ]
