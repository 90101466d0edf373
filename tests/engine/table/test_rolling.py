import pytest

from engine.dice.source import FaceNeededError, FacesError
from engine.errors import GoneError, TablesideError
from engine.grades.plan import GradePlan
from engine.nexus.plan import NexusPlan
from engine.table.amending import Judge, RerollDie, ToCounter
from engine.table.character import Counter
from engine.table.plan import DicePlan
from engine.table.rolling import Roll
from engine.table.state import Table
from engine.tasks.modifiers import Modifier
from engine.tasks.plan import TaskPlan
from engine.tasks.sheet import TaskSheet
from tests.engine.playing import Game


def test_one_check_for_several_is_judged_as_one():
    game = Game()
    party = tuple(game.add(TaskSheet(strength=score), f"Porter {score}") for score in (0, 4))
    with pytest.raises(FaceNeededError) as needed:
        game.do(Roll(TaskPlan("climb", open=True), party), 10)
    assert needed.value.__notes__ == ["Porter 4 · Climb"]
    game.do(Roll(TaskPlan("climb", open=True), party), 10, 10)
    game.do(Judge(game.table.log[0].id, 12))
    assert [(one.name, one.report.total, one.report.success) for one in game.table.log] == [
        ("Porter 0", 8, False),
        ("Porter 4", 12, True),
    ]


@pytest.mark.parametrize(
    ("plan", "one_off"),
    [
        (TaskPlan("climb"), {"situation": 2, "extras": (Modifier("gear", 1),)}),
        (GradePlan(grade="hard"), {"bonus": 1, "shift": -1, "favor": True, "burden": True}),
        (NexusPlan(dc=9), {"bonus": 2, "threat": 1, "error": 1}),
    ],
)
def test_one_off_modifiers_clear_after_a_roll_from_the_builder(plan, one_off):
    game = Game(plan.but(**one_off))
    game.do(Roll(plan.but(**one_off)), 10)
    assert game.table.get(type(plan)) == plan.but(**one_off)
    game.do(Roll(plan.but(**one_off), from_builder=True), 10)
    assert game.table.get(type(plan)) == plan


@pytest.mark.parametrize("faces", [(7,), (0,), (), (1, 2)])
def test_faces_that_do_not_fit_are_refused(faces):
    with pytest.raises(FacesError):
        Game().roll(DicePlan("1d6"), *faces)


def test_a_dc_can_be_added_to_plain_dice_and_changed():
    game = Game()
    entry = game.roll(DicePlan("2d6+3"), 3, 4)
    for dc, success in (10, True), (11, False):
        game.do(Judge(entry.id, dc))
        assert (game.table.log[0].faces, game.table.log[0].report.success) == ((3, 4), success)
    assert game.table.log[0].marks[0] == "DC set after the roll"


def test_rerolling_one_die_of_a_pool_is_marked():
    game = Game()
    game.do(RerollDie(game.roll(DicePlan("4d6kh3"), 2, 1, 3, 4).id, 1), 6)
    (entry,) = game.table.log
    assert (entry.faces, entry.report.total) == ((2, 6, 3, 4), 13)
    assert entry.marks == ("Rerolled a d6: 1 became 6",)


def test_a_rerolled_die_takes_its_explosions_with_it():
    game = Game()
    game.do(RerollDie(game.roll(DicePlan("2d6!"), 6, 6, 1, 4).id, 0), 2)
    assert game.table.log[0].faces == (2, 4)


@pytest.mark.parametrize(("plan", "slot"), [(DicePlan("1d20"), 1), (TaskPlan(), 0)])
def test_only_a_die_of_a_pool_can_be_rerolled(plan, slot):
    game = Game()
    with pytest.raises(TablesideError, match="die"):
        game.do(RerollDie(game.roll(plan, 5).id, slot), 5)


@pytest.mark.parametrize(
    ("plan", "way", "value"),
    [
        (DicePlan("1d20"), "take", -5),
        (DicePlan("1d20"), "add", 20),
        (DicePlan("1d20"), "set", 15),
        (NexusPlan("attack", 13, damage=6), "take", 10 - 8),
        (NexusPlan("attack", 16, damage=6), "take", 10),
    ],
)
def test_a_total_or_its_damage_goes_to_a_counter(plan, way, value):
    game = Game()
    who = game.add(TaskSheet(), counters=(Counter("Health", 10, 20),))
    entry = game.roll(plan, 15)
    with pytest.raises(GoneError):
        game.do(ToCounter(entry.id, who, 1, way))
    game.do(ToCounter(entry.id, who, 0, way))
    assert game.table.character(who).counters[0].value == value
    with pytest.raises(TablesideError, match="Undo"):
        game.do(Judge(entry.id, 5))


def test_the_log_keeps_its_newest_500_entries():
    game = Game()
    first = game.roll(DicePlan("1d6"), 1)
    game.table = Table.of(*(first.but(id=f"{count:016x}") for count in range(500)))
    who = game.add(TaskSheet())
    last = game.roll(DicePlan("1d6"), 2)
    log = game.table.log
    assert (len(log), log[0].id, log[-1]) == (500, f"{1:016x}", last)
    assert game.table.find(who)
