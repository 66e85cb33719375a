"""Points and a line between two axes, as SVG. Places are in percent, so text keeps its size."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil, floor, log10
from time import localtime
from typing import NamedTuple

from minesweeper.text import dates, numbers
from minesweeper.ui.frames import Node
from minesweeper.ui.protocol import Message
from minesweeper.ui.widgets import tag

_DAY = 86_400_000
_FEW = 60  # So few points are drawn larger.


class Axis(NamedTuple):
    low: float
    high: float
    labels: dict[float, str]
    name: str = ""

    @classmethod
    def of_numbers(cls, low: float, high: float, least_step: float = 0.01) -> "Axis":
        """With three to six round values that span these two."""
        span = max(high - low, high / 10, 4 * least_step)
        unit = 10.0 ** floor(log10(span / 4))
        step = next(unit * times for times in (1, 2, 5, 10) if 4 * unit * times >= span * 0.999)
        first = floor(low / step)
        steps = range(first, max(ceil(high / step), first + 2) + 1)
        ticks = [round(step * n, 6) for n in steps]
        return cls(ticks[0], ticks[-1], {tick: numbers.decimal(tick) for tick in ticks})

    @classmethod
    def of_dates(cls, low: float, high: float, date_at: Callable[[float], int] = round) -> "Axis":
        """Its ends and its middle are named."""
        moments = {at: localtime(date_at(at) // 1000) for at in (low, (low + high) / 2, high)}
        if low == high:
            return cls(low - 1, high + 1, {low: dates.date_time(moments[low])})
        one_day = moments[low][:3] == moments[high][:3]
        if one_day:
            labels = {low: dates.date_time(moments[low]), high: dates.clock(moments[high])}
        elif date_at(high) - date_at(low) < 3 * _DAY:
            labels = {at: f"{dates.day(it)} {dates.clock(it)}" for at, it in moments.items()}
        else:
            labels = {at: dates.date(it) for at, it in moments.items()}
        if not one_day and len(set(labels.values())) < 3:
            del labels[(low + high) / 2]
        return cls(low, high, labels)

    def percent(self, value: float) -> float:
        """What lies beyond an end is put on it."""
        return round(100 * min(max((value - self.low) / (self.high - self.low), 0), 1), 1)


class Point(NamedTuple):
    x: float
    y: float
    title: str
    send: Message
    look: str = ""  # `best` or `watched`.


def draw(
    across: Axis,
    up: Axis,
    points: Sequence[Point],
    line: Iterable[tuple[float, float]],
    spoken: str,
) -> Node:
    def x(value: float) -> str:
        return f"{across.percent(value):g}"

    def y(value: float) -> str:
        return f"{100 - up.percent(value):.4g}"

    def stretched(*shapes: Node) -> Node:
        return tag("svg", *shapes, viewBox="0 0 100 100", preserveAspectRatio="none")

    def circle(name: str, point: Point, radius: float, *, pressed: bool = True) -> Node:
        place = {"cx": f"{x(point.x)}%", "cy": f"{y(point.y)}%", "r": radius}
        if not pressed:
            return tag(name, send=None, **place)
        return tag(name, tag("title", point.title), send=point.send, **place)

    few = len(points) <= _FEW
    anchors = {across.low: "text", across.high: "text.end"}
    picture = tag(
        "svg",
        stretched(tag("path.rules", d="".join(f"M0 {y(tick)}H100" for tick in up.labels))),
        *(tag("text.end", it, x=-9, y=f"{y(at)}%", dy=4) for at, it in up.labels.items()),
        *(
            tag(anchors.get(at, "text.middle"), it, x=f"{x(at)}%", y="100%", dy=19)
            for at, it in across.labels.items()
        ),
        across.name and tag("text.middle.axis-name", across.name, x="50%", y="100%", dy=33),
        # Room for a finger lies under all the dots, so that it hides none of them.
        *(circle("circle.reach", it, 14) for it in points if few),
        *(circle("circle.dot", it, 3.5 if few else 2.2) for it in points),
        stretched(tag("polyline.trend", points=" ".join(f"{x(a)},{y(b)}" for a, b in line))),
        *(circle(f"circle.{it.look}", it, 7, pressed=False) for it in points if it.look),
        role="img",
        aria_label=spoken,
    )
    return tag("div.plotted", picture)
