"""The Game dialog, and the title bar's name for the game."""

import pytest

from tests.app.tab import Tab, nodes
from tests.app.test_compete import daily, start

WARNING = "gives up the game under way"


def unfolded(tab):
    body = tab.send("levels.show").screen["panel"]["body"]
    return next(node for node in nodes(body) if node[0] == "details")[1]["open"]


def test_it_warns_only_when_a_level_would_give_up_a_game():
    assert WARNING in Tab().begin().send("levels.show").panel
    for tab in Tab(), Tab().begin().lose(), start(daily(Tab())):
        assert WARNING not in tab.send("levels.show").panel


def test_a_custom_size_is_folded_away_until_used_and_takes_full_width_digits():
    tab = Tab()
    assert not unfolded(tab)
    typed = {"width": "\uff11\uff12", "height": "\u3000\uff17", "mines": "\uff11\uff15"}
    assert tab.send("levels.custom", values=typed).screen["level"] == "12x7x15"
    assert unfolded(tab)


@pytest.mark.parametrize(
    ("act", "caption"),
    [
        (lambda tab: tab, "Beginner"),
        (lambda tab: tab.send("game.level", level="12x7x15"), "12\u00d77/15"),
        (lambda tab: tab.send("levels.set", value=True), "Beginner, no-guess"),
        (lambda tab: tab.send("game.level", level="evil"), "Evil"),
        (daily, "Daily board"),
        (lambda tab: tab.send("challenges.play", goal="streak", grade=1), "Challenge"),
    ],
)
def test_the_title_bar_names_the_level_or_the_mode(act, caption):
    assert act(Tab()).screen["caption"] == caption
