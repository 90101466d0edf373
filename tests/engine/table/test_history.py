import pytest

from engine.errors import TablesideError
from engine.table.edits import Edit, to
from engine.table.history import History
from engine.table.party import Create
from engine.table.rolling import Roll
from engine.table.settings import Seat
from engine.tasks.plan import TaskPlan
from engine.tasks.procedures import FatigueRoll
from engine.tasks.sheet import TaskSheet
from tests.engine.playing import Game, game_with


def noted(history, game, action, *faces):
    before = game.table
    return history.after(game.do(action, *faces).label, before, before.patch_to(game.table))


def test_a_roll_and_its_effects_are_one_step():
    game, who = game_with(TaskSheet())
    before = game.table
    history, undone = noted(History(), game, Roll(FatigueRoll(), (who,)), 1).undo(game.table)
    assert undone == before != game.table
    assert history.redo(undone)[1] == game.table


def test_undo_spares_another_tabs_work_and_refuses_to_overwrite_it():
    game, who = game_with(TaskSheet())
    history = noted(History(), game, Roll(FatigueRoll(), (who,)), 1)
    game.do(Create("Healer"))
    assert len(history.undo(game.table)[1].characters) == 2
    game.edit_sheet(who, "scars", 1)
    with pytest.raises(TablesideError, match="Another tab"):
        history.undo(game.table)


def test_a_new_step_ends_redo():
    game = Game()
    history, game.table = noted(History(), game, Create("Scout")).undo(game.table)
    with pytest.raises(TablesideError, match="nothing to undo"):
        history.undo(game.table)
    with pytest.raises(TablesideError, match="nothing to redo"):
        noted(history, game, Create("Healer")).redo(game.table)


def test_the_last_100_steps_are_kept():
    game, history = Game(), History()
    for count in range(102):
        history = noted(history, game, Create(f"Guard {count}"))
    assert (len(history.past), history.past[0].label) == (100, "adding Guard 2")


def test_undo_leaves_later_choices_in_a_draft_alone():
    game = Game()
    history = noted(History(), game, Create("Scout", "nexus"))
    game.edit("seat", "real_dice", True)
    history, undone = history.undo(game.table)
    assert undone.get(Seat) == Seat(real_dice=True)
    assert history.redo(undone)[1] == game.table


def test_undo_gives_back_one_offs_beside_a_task_chosen_since():
    game = Game(plan := TaskPlan("climb", situation=2))
    history = noted(History(), game, Roll(plan, from_builder=True), 10)
    game.edit(plan.key, "task", "swim")
    assert history.undo(game.table)[1].get(TaskPlan) == TaskPlan("swim", situation=2)


def test_typing_is_one_step_until_something_else_happens():
    game, who = game_with(TaskSheet())
    history, notes = History(), []
    for text in ("O", "Ow", "Owe", None, "Owes"):
        action = Edit(f"character:{who}", "notes", to(text)) if text else Create("Healer")
        history = noted(history, game, action).joined()
    table = game.table
    while history.past:
        history, table = history.undo(table)
        notes.append(table.character(who).notes)
    assert notes == ["Owe", "Owe", ""]
