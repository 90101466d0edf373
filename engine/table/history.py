"""Undo and redo. A step holds only the records it changed, so it spares another tab's work."""

from engine.errors import TablesideError
from engine.table.state import Patch, Table
from engine.values import Value

MOST_STEPS = 100


class Step(Value):
    label: str
    before: Patch
    after: Patch

    def reversed(self) -> "Step":
        return Step(self.label, self.after, self.before)

    def taken(self, table: Table) -> Table:
        for key, expected in self.before.items():
            record = expected or self.after[key]
            if record and not record.draft and table.records.get(key) != expected:
                raise TablesideError(f"Another tab has changed things since {self.label}.")
        return table.patched(self.after)


class History(Value):
    past: tuple[Step, ...] = ()
    future: tuple[Step, ...] = ()

    def after(self, label: str, before: Table, patch: Patch) -> "History":
        if not (label and patch):
            return self
        step = Step(label, {key: before.records.get(key) for key in patch}, patch)
        return History((*self.past[1 - MOST_STEPS :], step))

    def undo(self, table: Table) -> "tuple[History, Table]":
        if not self.past:
            raise TablesideError("There is nothing to undo.")
        step = self.past[-1]
        return History(self.past[:-1], (*self.future, step)), step.reversed().taken(table)

    def redo(self, table: Table) -> "tuple[History, Table]":
        if not self.future:
            raise TablesideError("There is nothing to redo.")
        step = self.future[-1]
        return History((*self.past, step), self.future[:-1]), step.taken(table)
