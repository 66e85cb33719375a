"""Games that release 1.0 pickled. They hold the engine's private fields as those were then."""

from minesweeper.core.playthrough import Playthrough
from minesweeper.core.record import MAX_MS, Record


def current(play: Playthrough) -> Playthrough:
    """The same game in today's fields, by playing an old one's events again."""
    old = vars(play)
    if "_seed" not in old:
        return play
    # It kept whatever numbers its caller gave, such as a time of 1250.5 or NumPy's integers.
    events = [
        event._replace(ms=round(min(event.ms, MAX_MS - 1)), x=int(event.x), y=int(event.y))
        for event in play.events
    ]
    again = Playthrough.of(Record(play.rules, events, play.info), old["_seed"])
    if old["_zero_ms"] is not None:
        again.run_from(round(old["_zero_ms"]))
    return again
