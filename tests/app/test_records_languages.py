"""What Records shows follows the language. What it stores and saves does not."""

import base64
import itertools

from minesweeper.text.language import speaking
from tests.app.tab import Storage, Tab, nodes
from tests.app.test_importing import MANY, bring
from tests.app.test_keeping import export, import_
from tests.app.test_statistics import mixed_history
from tests.pseudo import long, long_translation


def test_stored_rows_and_the_csv_are_the_same_in_every_language(monkeypatch):
    backup = export(Tab(seat="b").begin().win())

    def kept():
        monkeypatch.setattr("tests.app.tab._dates", itertools.count(1_900_000_000_000))
        tab = Tab(Storage({"result/beginner opening/1": "{"})).send("records.show")
        import_(bring(tab, *MANY[:4], ("cut.evf", b"\3")), backup)
        csv = base64.b64decode(tab.send("history.export").screen["download"]["base64"])
        assert csv.count(b"\n") == 6
        assert any(key.startswith("aside/") for key in tab.storage)
        return csv, tab.storage

    english = kept()
    with speaking(long_translation().page):
        assert kept() == english


def test_tables_charts_and_tiles_follow_a_change_of_language():
    tab = bring(mixed_history(), MANY[0])
    assert "7.000 s" in tab.send("statistics.show").panel
    with speaking(long_translation().page):
        for shown in "records.show", "statistics.show", "history.show":
            assert "7,000" in tab.send(shown).panel
            assert "7.000" not in tab.panel
        body = tab.send("statistics.show").screen["panel"]["body"]
        assert long("Win rate") in tab.panel
        assert not any("," in it[1]["cx"] for it in nodes(body) if it[0] == "circle")
        assert "Imported" not in tab.send("importing.show").panel
