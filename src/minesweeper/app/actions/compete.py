"""The Compete panel: daily boards, challenges, and playing with friends."""

from functools import partial

from minesweeper.app import links, shelf, ui, words
from minesweeper.app.contests import challenge, daily
from minesweeper.app.goals import GOALS, task
from minesweeper.app.month import month_table
from minesweeper.app.page import Page
from minesweeper.app.ui import Message, Node, tag
from minesweeper.app.vault import Task
from minesweeper.core.layout import Layout
from minesweeper.core.playthrough import Playthrough
from minesweeper.core.rules import LEVELS

_TABS = dict.fromkeys(("Daily", "Challenges", "Friends"), "compete.show")


def on_show(page: Page, message: Message) -> Task[None]:
    topic = message.get("topic", "Daily")
    if topic == "Daily":
        body = yield from _daily(page, message.get("back_months", 0))
    elif topic == "Challenges":
        body = yield from _challenges(page)
    else:
        body = _friends(page)
    page.panel("Compete", ui.tabs(_TABS, topic), *body, wide=True)


def _daily(page: Page, back_months: int) -> Task[list[ui.Child]]:
    today = words.day_of(page.date)
    played = yield from daily.attempts(page)
    done = {attempt.level: str(attempt) for attempt in played if attempt.day == today}
    boards = (
        ui.choice(
            words.level_name(level),
            done.get(level, "play"),
            {"type": "compete.daily", "level": level},
        )
        for level in LEVELS
    )
    about = (
        "The same for everyone, with no guessing. Your first attempt counts. New at midnight UTC."
    )
    days = words.count(daily.streak(played, page.date), "day")
    # A board that was begun before midnight is still yesterday's.
    day = page.game.info.get("day", today) if page.game.over else today
    shared = any(it.day == day and it.outcome != "started" for it in played)
    today_box = ui.group(f"Today, {today}", tag("div.choices", *boards), tag("p.quiet", about))
    calendar = ui.group(f"Streak: {days}", *month_table(played, page.date, back_months))
    return [
        ui.copyable("Your result, with no spoilers", daily.result_text(page, played, day))
        if shared
        else None,
        tag("div.pair", today_box, calendar),
    ]


def on_daily(page: Page, message: Message) -> Task[None]:
    """Start a level's daily board, or go on with the attempt that was begun."""
    day, level = words.day_of(page.date), message["level"]
    first = {attempt.id for attempt in (yield from daily.attempts(page, f"{day}/{level}"))}
    if (yield from shelf.take_up(page, message, lambda game: game.info["id"] in first)):
        return
    if page.lent:
        page.take_board_back()
    page.close_panel()
    page.note(tag("p.quiet", "Dealing today's board…"))
    page.think("daily", "deal.daily", day, level, then=partial(_dealt, page, day, level))


def _dealt(page: Page, day: str, level: str, board: tuple[str, int]) -> None:
    cells, start = board
    width, height, _ = LEVELS[level]
    info = page.new_info("daily") | {"contest": "daily", "day": day, "start": str(start)}
    shelf.switch(page, Playthrough.on(Layout(width, height, cells), info))


def _challenges(page: Page) -> Task[list[ui.Child]]:
    runs = {run.goal: run for run in (yield from challenge.stored(page, challenge.RUNS))}
    cleared = {
        (run.goal, run.grade) for run in (yield from challenge.stored(page, challenge.CLEARED))
    }
    rows = []
    for key, goal in GOALS.items():
        numbers = range(1, len(goal.grades) + 1)
        reached = next((number for number in numbers if (key, number) not in cleared), numbers[-1])
        run = runs.get(key)
        text = task(goal, run.asked if run else goal.grades[reached - 1])
        grades = (
            tag(
                "button",
                "✓" if (key, number) in cleared else str(number),
                send={"type": "compete.challenge", "goal": key, "grade": number},
                aria_label=f"{goal.name} grade {number}{', cleared' * ((key, number) in cleared)}",
                title=task(goal, goal.grades[number - 1]),
                disabled=number > reached,
            )
            for number in numbers
        )
        going = (
            None
            if run is None
            else tag(
                "button",
                f"Continue {run.title}: {run.standing()[:-1]}",
                send={"type": "compete.challenge", "goal": key, "grade": run.grade},
            )
        )
        rows.append(
            tag(
                "li",
                tag("p", tag("strong", goal.name), f" {text}"),
                tag("div.grades", *grades),
                going,
            )
        )
    return [
        tag("p", "Pick a grade to start a run. Clearing it opens the next."),
        tag("ul.goals", *rows),
    ]


def on_challenge(page: Page, message: Message) -> Task[None]:
    """Start a grade, or go on with its run if there is one."""
    goal, grade = message["goal"], message["grade"]
    runs = yield from challenge.stored(page, challenge.RUNS + goal)
    run = next((run for run in runs if run.grade == grade), None)
    if run is None:
        shelf.switch(page, challenge.begin(page, goal, grade))
    # A board that was begun is taken up again, so that leaving it escapes nothing.
    elif not (yield from shelf.take_up(page, message, lambda it: it.info.get("run") == run.dump())):
        shelf.switch(page, challenge.board(page, run))


def _friends(page: Page) -> list[ui.Child]:
    about = (
        "A friend plays your board against your replay, and sees its progress but not its cells."
    )
    ghost: Node = tag("p.quiet", "Finish a game, and its link will be here.")
    if page.playback or page.game.over:
        record = page.playback.record if page.playback else page.game.record
        ghost = ui.copyable("Link to race this game", links.link(page.site, "ghost", record))
    live = "Everyone races on the same board at once, for points or in a knockout."
    if page.rooms:
        how = tag("p", tag("a", "Make or join a room", href=page.rooms))
    else:
        how = tag(
            "p.quiet",
            "One computer runs ",
            tag("code", "minesweeper host"),
            ", and the rest open its address.",
        )
    return [
        ui.group("Ghost race", tag("p", about), ghost),
        ui.group("Live races and tournaments", tag("p", live), how),
    ]
