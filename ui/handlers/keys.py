"""Keyboard shortcuts. `ui.dialogs.help` lists them for the player."""

from engine.table.settings import Seat
from ui.app import App
from ui.handlers import actions
from ui.screen import TABS
from ui.views import check, stage
from ui.views.roll import DICE, die_message

_TABS = {name[0].upper(): name for name in TABS}
_DICE = {str(place): sides for place, sides in enumerate(DICE, 1)}


def press(app: App, key: str) -> None:
    if key in _DICE:
        app.carry_out(die_message(_DICE[key], app.table.get(Seat).pad))
    elif key in _TABS:
        app.go(_TABS[key])
    elif key == "/":
        app.go("roll")
        app.host.focus("notation")
    elif key == "a":
        shown = stage.shown(app.view)
        if shown and (again := stage.again(app.table, shown)):
            app.perform(again)
    elif key == "c":
        app.perform(check.roll_action(app.table))
    elif key in ("z", "y"):
        (actions.undo if key == "z" else actions.redo)(app)
    elif key == "?":
        app.screen = app.screen.with_dialog("help.shortcuts")
