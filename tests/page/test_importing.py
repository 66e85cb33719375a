"""Importing replays in the page: the pickers, and dropping files and a folder."""

from playwright.sync_api import expect

from tests.app.tab import Tab
from tests.app.test_importing import MANY, as_set, zipped
from tests.app.test_keeping import export
from tests.page.axe import violations


def drop(player, *paths):
    """As from the desktop, which alone gives a folder's entries."""
    session = player.page.context.new_cdp_session(player.page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in "dragEnter", "dragOver", "drop":
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 20, "y": 20, "data": data})


def choose(player, button, paths):
    with player.page.expect_file_chooser() as chooser:
        player.button(button).click()
    chooser.value.set_files(paths)


def saved(folder, files):
    folder.mkdir(parents=True)
    for name, data in files:
        (folder / name).write_bytes(data)
    return [folder / name for name, _ in files]


def test_files_folders_and_zips_are_dropped_and_chosen(visit, tmp_path):
    player = visit()
    drop(player, *saved(tmp_path / "seven", MANY[:7]))
    expect(player.dialog).to_contain_text("Imported 7 games.")

    notes = [(f"{number}.txt", b"notes") for number in range(120)]
    saved(tmp_path / "folder" / "inner", [*MANY[5:10], ("cut.evf", MANY[0][1][:-20]), *notes])
    drop(player, tmp_path / "folder")
    expect(player.dialog).to_contain_text("Imported 3 games. 1 file could not be read.")
    expect(player.dialog).to_contain_text("120 files are not replays")
    expect(player.dialog).to_contain_text("folder/inner/cut.evf")
    assert violations(player.page) == []

    saved(tmp_path / "chosen", MANY[10:12])
    choose(player, "Choose a folder", tmp_path / "chosen")
    expect(player.dialog).to_contain_text("Imported 2 games.")

    player.button("Close").click()
    player.button("Game").click()
    archive = zipped([*MANY[:14], as_set(MANY[14:])])
    choose(player, "Open a replay or board", saved(tmp_path / "zip", [archive]))
    expect(player.dialog).to_contain_text("Imported 8 games.")
    assert len(player.stored("result/")) == len(player.stored("replay/")) == 20

    player.button("Close").click()
    drop(player, *saved(tmp_path / "backup", [("mine.json", export(Tab().begin().win()))]))
    player.button("Import backup: mine.json").click()
    expect(player.dialog).to_contain_text("Imported 1 new result.")
