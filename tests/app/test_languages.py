"""A board's language is its own, and changing it keeps what is on the board."""

import json
import re

import pytest

from minesweeper.app.features import merge_report
from minesweeper.app.lessons import LESSONS
from minesweeper.app.storage.settings import DEFAULTS
from tests.app.tab import Tab
from tests.app.test_keeping import export, import_
from tests.pseudo import frame_texts, long, long_translation

NAMES = {"en": "English", "uk": "Українська"}


def switch(tab):
    catalogue = json.dumps(vars(long_translation().page))
    tab._runner.use_language(catalogue)
    return tab.send("language.use", language="uk", catalogue=catalogue)


SCENES = {
    "game": lambda tab: tab.begin(),
    "hint": lambda tab: tab.begin().send("hints.next"),
    "loss": lambda tab: tab.begin().lose(),
    "win": lambda tab: tab.begin().win(),
    "review": lambda tab: tab.begin().lose().press("Review"),
    "lesson": lambda tab: tab.send("course.play", lesson=next(iter(LESSONS)), stage=0),
    "position": lambda tab: tab.send("position.show", text="3x2x1/###/111"),
}


@pytest.mark.parametrize("scene", SCENES)
def test_a_switch_in_settings_keeps_the_board_and_leaves_no_english(scene):
    tab = SCENES[scene](Tab(languages={"en": "English"}))
    before = tab.rows, tab.status, tab.screen.get("viewing"), bool(tab.screen["review"])
    results = [key for key in tab.storage if key.startswith("result/")]
    switch(tab.send("settings.show"))
    assert tab.screen["panel"]["title"] == long("Settings")
    tab.send("game.close_panel")
    assert (tab.rows, tab.status, tab.screen.get("viewing"), bool(tab.screen["review"])) == before
    shown = {name: tab.screen.get(name, []) for name in ("note", "banner", "review")}
    assert not [text for text in frame_texts(shown) if re.search("[a-z]{3}", text)]
    assert [key for key in tab.storage if key.startswith("result/")] == results
    assert Tab().send("settings.show").screen["panel"]["title"] == "Settings"


def test_the_game_behind_a_replay_is_written_again_too():
    tab = switch(Tab().begin().lose().press("Review")).send("viewer.close")
    assert (tab.status, long("Review") in tab.note) == ("lost", True)


def test_a_rush_that_waits_after_a_miss_still_leads_on():
    tab = Tab().send("puzzles.rush")
    switch(tab.move("open", *next(tab.find("*"))))
    assert long("Next puzzle") in tab.note


def test_a_choice_is_stored_and_a_missing_catalogue_is_named():
    tab = Tab(languages=NAMES).send("settings.language", value="uk")
    assert tab.screen["chosenLanguage"] == "uk"
    again = Tab(tab.storage, languages=NAMES, language="uk")
    assert again.screen["settings"]["language"] == "uk"
    assert again.screen["alert"].startswith("Українська could not be downloaded")
    assert "cannot be" in tab.send("settings.language", value="../x").screen["alert"]


def test_a_backup_with_every_setting_is_reported_and_leaves_the_language_alone():
    changed = dict.fromkeys(DEFAULTS)
    assert "Language" in merge_report.settings(DEFAULTS, changed)[0]
    phone = Tab(languages=NAMES).begin().lose().send("settings.language", value="uk")
    desktop = Tab(languages=NAMES)
    import_(desktop, export(phone))
    assert "setting/language" not in desktop.storage
    assert any(key.startswith("replay/") for key in desktop.storage)
