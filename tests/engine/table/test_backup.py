import json

import pytest

from engine.errors import TablesideError
from engine.registry import RULE_SETS
from engine.table.backup import Restore, read_backup, write_backup
from engine.table.party import AddSample, Create, Delete
from engine.table.plan import DicePlan
from engine.table.saving import Save
from engine.table.settings import Shelf
from tests.engine.playing import TIME, Game


def played():
    game = Game()
    for rules in RULE_SETS:
        game.do(AddSample(rules))
    game.edit(game.table.active.key, "notes", "斥候 🎲\r\n“Señor”")
    game.do(Save("Fireball", DicePlan("8d6")))
    game.roll(DicePlan("2d6"), 3, 4)
    return game


TABLE = played().table
TEXT = write_backup(TABLE, TIME)
DATA = json.loads(TEXT)
EDITED = json.dumps(DATA, indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    "text", [TEXT, EDITED, f"\n {TEXT}\n\x1a"], ids=["own", "edited", "padded"]
)
def test_a_backup_survives_an_editor(text, encoding):
    assert read_backup(text.encode(encoding)).table == TABLE


def test_a_whole_number_may_have_a_point():
    pointed = json.dumps(json.loads(TEXT, parse_int=float))
    assert '"format": 1.0' in pointed
    assert read_backup(pointed.encode()).table == TABLE


def changed(**fields):
    return json.dumps(DATA | fields)


WRONG = {
    "empty": " \n",
    "not JSON": "time,who,roll",
    "not a Tableside backup": "[1]",
    "not whole JSON": TEXT[:-9],
    "newer version": changed(format=2, extra=1),
    "Format must be": changed(format="1"),
    "one record twice": changed(records=DATA["records"] * 2),
    "Records › #1 › name must be text": changed(records=[DATA["records"][0] | {"name": 3}]),
    "far too large": '{"app": ' + "9" * 5000 + "}",
    "not Unicode": "{\xe9}",
}


@pytest.mark.parametrize("cause", WRONG)
def test_a_wrong_file_is_refused_with_its_cause(cause):
    with pytest.raises(TablesideError, match=cause):
        read_backup(WRONG[cause].encode("latin-1"))


def test_an_oversized_file_is_refused():
    with pytest.raises(TablesideError, match="at most 20 MB"):
        read_backup(bytes(20_000_001))


def restore(game, merge):
    return game.do(Restore(read_backup(TEXT.encode()), merge)).says


def test_replacing_leaves_only_the_backup():
    game = played()
    game.do(Create("Healer"))
    assert (restore(game, merge=False), game.table) == ("Restored 3 characters.", TABLE)


@pytest.mark.parametrize("records", [(), TABLE.records.values()], ids=["empty", "same"])
def test_merging_adds_nothing_twice(records):
    game = Game(*records)
    restore(game, merge=True)
    assert game.table == TABLE


def test_merging_loses_nothing_of_either_side():
    game = played()
    scout, burglar, _ = game.table.characters
    game.do(Create("Healer"))
    game.edit_sheet(scout.id, "fatigue", 2)
    game.do(Delete(burglar.id))
    game.do(Save("Fireball", DicePlan("9d6")))
    assert restore(game, merge=True) == "Merged in 2 characters."
    assert restore(game, merge=True) == "Merged in 0 characters."
    names = [one.name for one in game.table.characters]
    assert names == ["Scout", "Burglar", "Duellist", "Healer", "Scout (backup)"]
    assert (game.sheet(scout.id).fatigue, game.table.characters[-1].sheet) == (2, scout.sheet)
    assert [(one.name, one.plan.notation) for one in game.table.get(Shelf).saved] == [
        ("Fireball", "9d6"),
        ("Fireball (backup)", "8d6"),
    ]
