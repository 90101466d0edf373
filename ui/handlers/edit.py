"""Edits to a field of a record: see `ui.forms`."""

import json

from engine.codec.editing import Change
from engine.errors import TablesideError
from engine.table import edits
from ui.app import App
from ui.handlers.numbers import whole


def _edit(app: App, key: str, path: str, change: Change) -> None:
    app.perform(edits.Edit(key, path, change))


def put(app: App, key: str, path: str, value: object) -> None:
    _edit(app, key, path, edits.to(value))


def write(app: App, key: str, path: str, text: str) -> None:
    """At each key press, which would otherwise be a step of undo."""
    put(app, key, path, text)
    app.history = app.history.joined()


def several(app: App, key: str, values: dict[str, object]) -> None:
    for path, value in values.items():
        put(app, key, path, value)


def pick(app: App, key: str, path: str, option: str) -> None:
    put(app, key, path, json.loads(option))


def number(app: App, key: str, path: str, text: str) -> None:
    put(app, key, path, whole(text) if text.strip() else None)


def step(app: App, key: str, path: str, by: int, start: int | None) -> None:
    _edit(app, key, path, edits.by(by, 0 if start is None else start + by))


def flip(app: App, key: str, path: str) -> None:
    _edit(app, key, path, edits.flipped())


def toggle(app: App, key: str, path: str, item: object) -> None:
    _edit(app, key, path, edits.toggled(item))


def pick_another(app: App, key: str, path: str, option: str) -> None:
    toggle(app, key, path, json.loads(option))


def append(app: App, key: str, path: str, item: object) -> None:
    _edit(app, key, path, edits.appended(item))


def add(app: App, key: str, path: str, name: str) -> None:
    def added(items: list[dict[str, object]]) -> list[dict[str, object]]:
        # Checks find these by name, so two with one name could not be told apart.
        if any(str(item["name"]).casefold() == name.strip().casefold() for item in items):
            raise TablesideError(f"“{name.strip()}” is already on the list.")
        return [*items, {"name": name.strip()}]

    _edit(app, key, path, added)


def remove(app: App, key: str, path: str, index: int) -> None:
    _edit(app, key, path, edits.removed(index))
