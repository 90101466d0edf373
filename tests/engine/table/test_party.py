import pytest

from engine.checks.odds import outcomes
from engine.errors import GoneError, TablesideError
from engine.grades.plan import GradePlan
from engine.nexus.plan import NexusPlan
from engine.registry import RULE_SETS, rule_set
from engine.table.character import Character, Counter
from engine.table.edits import Edit, by, removed
from engine.table.party import AddSample, Create, Delete, Duplicate, OpenBuilder, Switch
from engine.table.plan import DicePlan
from engine.table.saving import Save
from engine.table.settings import Seat, Shelf
from engine.tasks.plan import TaskPlan
from engine.tasks.procedures import FatigueRoll
from engine.tasks.sheet import TaskSheet
from tests.engine.playing import Game


def with_sample(rules):
    game = Game()
    game.do(AddSample(rules))
    return game, game.table.active.id


def test_characters_come_go_and_take_the_seat():
    game = Game()
    game.do(Create("  Scout "))
    game.do(Create("x" * 60, "nexus"))
    scout, other = game.table.characters
    game.do(Duplicate(other.id))
    assert [one.name for one in game.table.characters] == ["Scout", "x" * 60, "x" * 53 + " (copy)"]
    game.do(Delete(game.table.active.id))
    assert (game.table.active, game.table.get(Seat).builder) == (scout, "tasks")
    game.do(OpenBuilder("nexus"))
    assert game.table.active == other
    game.do(Switch())
    assert game.table.active is None


@pytest.mark.parametrize(("name", "why"), [(" ", "blank"), ("x" * 61, "at most 60")])
def test_a_bad_name_is_refused(name, why):
    with pytest.raises(TablesideError, match=why):
        Game().do(Create(name))


def test_a_table_holds_200_characters():
    game = Game(*(Character(f"{n:016x}", "Guard", TaskSheet()) for n in range(199)))
    game.do(Create("Scout"))
    with pytest.raises(TablesideError, match="at most 200"):
        game.do(Create("Healer"))


@pytest.mark.parametrize(
    ("rules", "plan", "name", "score", "net"),
    [
        ("tasks", TaskPlan(skill="Climbing"), "skills.2.name", "skills.2.ranks", 10),
        ("tasks", TaskPlan(skill="CLIMBING"), "skills.2.name", "skills.2.ranks", 10),
        ("tasks", TaskPlan(gear=("Frayed rope",)), "gear.1.name", "strength", -4),
        ("grades", GradePlan(edges=("helped",)), "edges.1.name", "edges.1.bonus", 7),
        ("nexus", NexusPlan("attack", weapon="Rapier"), "weapons.0.name", "skills.0.modifier", 8),
        ("nexus", NexusPlan("attack"), "skills.0.name", "skills.0.modifier", 8),
        ("nexus", NexusPlan(skill="Notice"), "attributes.2.name", "attributes.2.value", 7),
    ],
)
def test_a_saved_roll_follows_the_sheet_and_its_renames(rules, plan, name, score, net):
    game, who = with_sample(rules)
    game.do(Save("Favourite", plan, who))
    game.edit_sheet(who, name, "Renamed")
    game.edit_sheet(who, score, 5)
    assert game.check(game.table.character(who).saved[-1].plan, who).net == net


def test_the_endurance_skill_follows_a_rename():
    game, who = with_sample("tasks")
    game.edit_sheet(who, "endurance", "Climbing")
    game.edit_sheet(who, "skills.2.name", "Grit")
    assert game.sheet(who).endurance == "Grit"


def test_saving_under_a_used_name_replaces_it():
    game = Game()
    for name, notation in ("Axe", "1d8"), ("Bow", "1d6"), ("Axe", "1d8+1"):
        game.do(Save(name, DicePlan(notation)))
    assert [one.plan.notation for one in game.table.get(Shelf).saved] == ["1d8+1", "1d6"]


@pytest.mark.parametrize("plan", [DicePlan("1d"), FatigueRoll()])
def test_what_cannot_be_rolled_again_cannot_be_saved(plan):
    game, who = with_sample("tasks")
    with pytest.raises(TablesideError):
        game.do(Save("Bad", plan, who))


def test_a_counter_stays_within_its_maximum():
    game = Game()
    key = f"character:{game.add(TaskSheet(), counters=(Counter('Arrows', 19, 20),))}"
    game.do(Edit(key, "counters.0.value", by(5)))
    assert game.table.active.counters == (Counter("Arrows", 20, 20),)
    game.edit(key, "counters.0.maximum", 12)
    assert game.table.active.counters == (Counter("Arrows", 12, 12),)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("size", 0, "Size must be from 1 to 20."),
        ("fatigue", True, "Fatigue must be a whole number."),
        ("skills.0.name", "\ud83c", "Name holds half of a character."),
        ("skills.9.ranks", 1, "That is no longer there."),
    ],
)
def test_a_bad_edit_names_its_field(path, value, message):
    game, who = with_sample("tasks")
    with pytest.raises(TablesideError) as refusal:
        game.edit_sheet(who, path, value)
    assert str(refusal.value) == message


def test_what_another_tab_removed_is_gone():
    game, who = with_sample("tasks")
    with pytest.raises(GoneError):
        game.do(Edit(f"character:{who}", "counters", removed(2)))
    game.do(Delete(who))
    for action in Delete(who), Switch(who), Edit(f"character:{who}", "notes", str):
        with pytest.raises(GoneError):
            game.do(action)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_plan_of_the_sample_and_the_reference_can_be_played(rules):
    game, who = with_sample(rules)
    topics = rule_set(rules).reference
    plans = [row.plan for topic in topics for row in topic.rows if row.plan]
    assert plans and any(topic.rulings for topic in topics)
    for plan in plans + [saved.plan for saved in game.table.active.saved]:
        assert sum(share for _, share in outcomes(game.check(plan, who))) == 1
