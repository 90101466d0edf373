"""Undo and redo. A step holds only the records it changed, so it spares another tab's work."""

from engine.errors import TablesideError
from engine.table.record import Record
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
        patch = dict(self.after)
        for key, expected in self.before.items():
            record, found = expected or self.after[key], table.records.get(key)
            if not record or found == expected:
                continue
            if not record.draft:
                raise TablesideError(f"Another tab has changed things since {self.label}.")
            if found:
                blank = type(record)()
                patch[key] = _rebased(found, expected or blank, self.after[key] or blank)
        return table.patched(patch)


def _rebased(draft: Record, old: Record, new: Record) -> Record:
    """Make only the step's own changes, so that choices made since then stay."""
    changed = (name for name in new.field_types if getattr(old, name) != getattr(new, name))
    both = draft.but(**{name: getattr(new, name) for name in changed})
    return new if both.flaw() else both


class History(Value):
    past: tuple[Step, ...] = ()
    future: tuple[Step, ...] = ()

    def after(self, label: str, before: Table, patch: Patch) -> "History":
        if not (label and patch):
            return self
        step = Step(label, {key: before.records.get(key) for key in patch}, patch)
        return History((*self.past[1 - MOST_STEPS :], step))

    def joined(self) -> "History":
        """With the last two steps as one, if they are the same change to the same records."""
        if len(self.past) < 2:
            return self
        *earlier, first, second = self.past
        if (first.label, first.after) != (second.label, second.before):
            return self
        return self.but(past=(*earlier, first.but(after=second.after)))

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
