"""Actions, undo and redo, and the dice and rulings that an action may wait for."""

from typing import Any

from engine.codec.convert import decode
from engine.dice.source import parse_faces
from engine.errors import GoneError, TablesideError
from engine.table.action import Action
from ui.app import App
from ui.handlers.numbers import whole
from ui.screen import Pending


def perform(app: App, action: dict[str, Any]) -> None:
    app.perform(decode(Action, action))


def named(app: App, action: dict[str, Any], name: str) -> None:
    perform(app, action | {"name": name})


def and_go(app: App, action: dict[str, Any], tab: str, page: str = "", name: str = "") -> None:
    """With no tab, stay where we are, and only close the dialog."""
    if app.perform(decode(Action, action | ({"name": name} if "name" in action else {}))):
        app.screen = app.screen.with_dialog()
        if tab:
            app.go(tab, page)


def numbered(app: App, action: dict[str, Any], field: str, number: str | int) -> None:
    perform(app, action | {field: whole(number)})


def undo(app: App) -> None:
    label = app.view.undo
    app.history, table = app.history.undo(app.table)
    _travelled(app, f"Undid {label}.")
    app.keep(table)


def redo(app: App) -> None:
    label = app.view.redo
    app.history, table = app.history.redo(app.table)
    _travelled(app, f"Redid {label}.")
    app.keep(table)


def _travelled(app: App, says: str) -> None:
    app.screen = app.screen.with_dialog().but(shown="", result_open=False)
    app.say(says)


def _pending(app: App) -> Pending:
    if app.screen.pending is None:
        raise GoneError
    return app.screen.pending


def face(app: App, value: int) -> None:
    pending = _pending(app)
    app.perform(pending.action, (*pending.faces, value), pending.overruled)


def faces(app: App, text: str) -> None:
    pending, given = _pending(app), parse_faces(text)
    if not given:
        raise TablesideError("Type the face, or several with spaces between them.")
    app.perform(pending.action, (*pending.faces, *given), pending.overruled)


def take_back_face(app: App) -> None:
    pending = _pending(app)
    app.perform(pending.action, pending.faces[:-1], pending.overruled)


def overrule(app: App) -> None:
    app.perform(_pending(app).action, overruled=True)
