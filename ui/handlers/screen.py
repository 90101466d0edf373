"""Changes to what is on screen, which leave the table alone."""

import json

from engine.codec.limits import Between
from engine.errors import TablesideError
from ui.app import App
from ui.handlers.numbers import whole


def remember(app: App, name: str, value: object) -> None:
    app.screen = app.screen.remembering(name, value)


def pick(app: App, name: str, option: str) -> None:
    remember(app, name, json.loads(option))


def flip(app: App, name: str) -> None:
    remember(app, name, not app.view.recall(name))


def number(app: App, name: str, low: int, high: int, text: str | int) -> None:
    if problem := Between(low, high)(value := whole(text)):
        raise TablesideError(f"The number {problem}.")
    remember(app, name, value)


def step(app: App, name: str, low: int, high: int, start: int, by: int) -> None:
    remember(app, name, min(max(app.view.recall(name, start) + by, low), high))


def open_dialog(app: App, *dialog: object) -> None:
    app.screen = app.screen.with_dialog(*dialog)


def close_dialog(app: App) -> None:
    # A link's preview gives up its address, so that the same link can be opened again.
    if app.screen.dialog and app.screen.dialog[0].startswith("links."):
        app.go(app.screen.tab, app.view.recall(f"page.{app.screen.tab}", ""), replace=True)
    app.screen = app.screen.with_dialog()


def close_result(app: App) -> None:
    app.screen = app.screen.but(result_open=False)


def dismiss(app: App) -> None:
    app.screen = app.screen.but(notice=None)


def tell(app: App, text: str, error: bool) -> None:
    app.say(text, error)


def resize(app: App, columns: int) -> None:
    app.screen = app.screen.but(columns=columns)


def stored(app: App) -> None:
    """Another tab has written."""
    app.table = app.store.refresh(app.table, surely=True)
