import json

import pytest

from engine.table.backup import write_backup
from engine.table.state import MOST_ENTRIES
from tests.crowd import crowded_table, storage_of
from tests.ui.fake_browser import FakeBrowser, FakeStorage
from ui.handlers import files


def create(browser, name):
    assert browser.send("actions.perform", {"kind": "create", "name": name})


def names(browser):
    return [one.name for one in browser.app.table.characters]


def reopened(storage):
    return FakeBrowser(FakeStorage(storage.items))


def test_a_roll_writes_only_its_own_entry_and_redraws_only_the_result():
    browser = FakeBrowser(FakeStorage(storage_of(crowded_table(30, 40))))
    browser.send("pad.roll", "1d6")
    browser.storage.writes.clear()
    browser.send("pad.roll", "1d6")
    entry = browser.app.table.log[-1]
    assert browser.storage.writes == [f"tableside:{entry.key}", "tableside:revision"]
    assert browser.redrawn == ["stage"]


def test_opening_the_app_writes_nothing():
    assert FakeBrowser().storage.items == {}


def test_a_tab_that_missed_the_event_still_builds_on_the_others_work():
    storage = FakeStorage(storage_of(crowded_table(1, 0)))
    first, second = FakeBrowser(storage), FakeBrowser(storage)
    key = first.app.table.characters[0].key
    for browser in (first, second, first):
        browser.send("edit.step", key, "sheet.hero_points", 1, None)
    assert reopened(storage).app.table.characters[0].sheet.hero_points == 2 + 3


def test_undo_spares_another_tabs_work_and_refuses_to_overwrite_it():
    storage = FakeStorage()
    first, second = FakeBrowser(storage), FakeBrowser(storage)
    create(first, "Scout")
    first.send("pad.roll", "1d6")
    second.send("pad.roll", "1d8")
    second.send("edit.put", first.app.table.characters[0].key, "notes", "Owes a favour")
    assert first.send("actions.undo")
    assert [entry.check.notation for entry in first.app.table.log] == ["1d8"]
    assert not first.send("actions.undo")
    assert "Another tab" in first.notice
    assert reopened(storage).app.table.characters[0].notes == "Owes a favour"


def test_what_did_not_fit_is_saved_once_there_is_room():
    browser = FakeBrowser()
    create(browser, "Scout")
    browser.storage.room = browser.storage.used
    create(browser, "Healer")
    assert "Storage is full" in browser.text("warnings")
    assert names(reopened(browser.storage)) == ["Scout"]
    browser.storage.room += 10_000
    browser.send("pad.roll", "1d6")
    assert browser.text("warnings") == ""
    assert names(reopened(browser.storage)) == ["Scout", "Healer"]


def test_a_restore_that_does_not_fit_leaves_the_old_characters_stored():
    browser = FakeBrowser()
    create(browser, "Scout")
    browser.storage.room = browser.storage.used + 100
    backup = files.read_backup(write_backup(crowded_table(3, 0), 1).encode())
    browser.app.screen = browser.app.screen.with_dialog("restoring.preview", backup)
    assert browser.send("files.restore", False)
    assert "Storage is full" in browser.text("warnings")
    assert names(reopened(browser.storage)) == ["Scout"]


def test_storage_that_comes_back_gets_the_play_and_keeps_what_it_had():
    storage = FakeStorage(storage_of(crowded_table(1, 0)))
    storage.blocked = True
    browser = FakeBrowser(storage)
    create(browser, "Healer")
    assert "blocked" in browser.text("warnings")
    storage.blocked = False
    browser.send("pad.roll", "1d6")
    assert browser.text("warnings") == ""
    assert names(reopened(storage)) == ["Duellist 1", "Healer"]


@pytest.mark.parametrize("damage", ["", "null", "[]", "{", '{"kind":"seat"}', "\ud800", "[" * 9999])
def test_every_key_can_be_damaged_without_losing_its_text_or_the_others(damage):
    table = crowded_table(2, 2)
    for key in storage_of(table):
        if key == "tableside:seat" and "seat" in damage:
            continue
        browser = FakeBrowser(FakeStorage(storage_of(table) | {key: damage}))
        aside = [text for name, text in browser.storage.items.items() if ":damaged:" in name]
        assert aside == [damage]
        others = {name: one for name, one in table.records.items() if not key.endswith(name)}
        assert others.items() <= browser.app.table.records.items()


def test_damage_is_not_overwritten_while_there_is_no_room_to_set_it_aside():
    table = crowded_table(1, 0)
    key = f"tableside:{table.characters[0].key}"
    storage = FakeStorage(storage_of(table))
    damaged = storage.items[key] = storage.items[key][:-40]
    storage.room = storage.used + 40
    browser = FakeBrowser(storage)
    browser.send("edit.put", table.characters[0].key, "name", "Fencer")
    assert names(browser) == ["Fencer"]
    assert storage.items[key] == damaged
    browser.send("files.save_damaged")
    assert damaged in json.loads(browser.calls[-1][2]).values()


def test_a_newer_version_that_arrives_in_another_tab_stops_all_writing():
    browser = FakeBrowser()
    create(browser, "Scout")
    browser.storage.items |= {"tableside:format": "2", "tableside:revision": "another"}
    before = dict(browser.storage.items)
    browser.send("pad.roll", "1d6")
    browser.send("files.discard_damaged")
    assert "newer version" in browser.text("warnings")
    assert browser.storage.items == before


def test_the_log_warns_before_its_cap_and_then_keeps_to_it():
    browser = FakeBrowser(FakeStorage(storage_of(crowded_table(1, 449))), "#/log")
    assert "drops the oldest" not in browser.text("pane-log")
    oldest = browser.app.table.log[0]
    browser.send("pad.roll", "1d6")
    assert "Export it before the oldest go" in browser.notice
    assert "After 50 more rolls, each new one drops the oldest" in browser.text("pane-log")
    for _ in range(51):
        browser.send("pad.roll", "1d6")
    log = reopened(browser.storage).app.table.log
    assert len(log) == MOST_ENTRIES
    assert oldest not in log
    browser.send("actions.undo")
    assert reopened(browser.storage).app.table.log[0] == oldest
