"""An action is a value, and the reducer is a pure function of it, the table and a moment."""

from engine.codec.convert import checked
from engine.codec.data import Kinded
from engine.dice.source import Source
from engine.errors import NotAllowedError, TablesideError
from engine.table.state import MOST_CHARACTERS, MOST_ENTRIES, Table
from engine.values import Value


class Moment(Value):
    """All that an action may know of the world outside the table."""

    source: Source
    time: int
    tab: str = "0000"  # four hexadecimal digits that keep two tabs' ids apart
    typed: bool = False  # the faces come from real dice
    overruled: bool = False  # the referee allows what the rules would refuse

    def fresh_id(self, table: Table) -> str:
        """Later than every id in the table, even if the clock has gone back."""
        ids = [record.id for record in table.log[-1:]] + [one.id for one in table.characters[-1:]]
        tick = max(self.time, 0, *(int(known[:12], 16) + 1 for known in ids))
        return f"{tick:012x}{self.tab}"

    def refuse(self, reason: str) -> None:
        if reason and not self.overruled:
            raise NotAllowedError(reason)


class Done(Value):
    table: Table
    label: str  # what Undo would take back, or '' for a change to a draft
    says: str = ""  # what changed, where the screen would not make it plain
    shows: str = ""  # the entry to show as the result


class Action(Kinded):
    def apply(self, table: Table, moment: Moment) -> Done:
        raise NotImplementedError


def reduce(table: Table, action: Action, moment: Moment) -> Done:
    """Raises `TablesideError`, and then nothing has changed."""
    return within_limits(table, action.apply(table, moment))


def within_limits(before: Table, done: Done) -> Done:
    """Nothing gets into a table that could not be stored and read back."""
    after = done.table
    for record in before.patch_to(after).values():
        if record:
            checked(record)
    if len(after.records) > MOST_CHARACTERS and (
        len(after.characters) > max(MOST_CHARACTERS, len(before.characters))
    ):
        raise TablesideError(f"A table holds at most {MOST_CHARACTERS} characters.")
    if len(after.records) > MOST_ENTRIES:
        return done.but(table=after.without(entry.key for entry in after.log[:-MOST_ENTRIES]))
    return done
