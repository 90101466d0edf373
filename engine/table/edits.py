"""Edits by hand. Any field of any record is changed the same way, within its limits."""

from typing import Any

from engine.codec.editing import Change, edited
from engine.errors import GoneError
from engine.table.action import Action, Done, Moment
from engine.table.state import Table


class Edit(Action):
    """`path` leads into the record at `key`."""

    key: str
    path: str
    change: Change

    def apply(self, table: Table, moment: Moment) -> Done:
        record = edited(table.at(self.key), self.path, self.change)
        field = next(step for step in reversed(self.path.split(".")) if not step.isdecimal())
        whose = f"{record.name}’s " if hasattr(record, "name") and record.name else ""
        label = f"the change to {whose}{field.replace('_', ' ')}"
        return Done(table.put(record), "" if record.draft else label)


def to(data: Any) -> Change:
    return lambda _: data


def by(step: int, start: int = 0) -> Change:
    """A field that is still empty goes to `start`."""
    return lambda number: start if number is None else number + step


def flipped() -> Change:
    return lambda on: not on


def toggled(item: Any) -> Change:
    return lambda items: [i for i in items if i != item] if item in items else [*items, item]


def appended(item: Any) -> Change:
    return lambda items: [*items, item]


def removed(index: int) -> Change:
    def change(items: list[Any]) -> list[Any]:
        if index >= len(items):
            raise GoneError
        return items[:index] + items[index + 1 :]

    return change
