"""What a character has in every rule set."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeVar

from engine.codec.data import Data, Kinded
from engine.codec.limits import AtMost, Between, Name
from engine.table.plan import Plan
from engine.table.record import Id, Record
from engine.table.renames import followed, renames
from engine.values import Value

if TYPE_CHECKING:
    from engine.table.state import Table

MOST_POINTS = 999_999


class Named(Data):
    name: Name


N = TypeVar("N", bound=Named)
S = TypeVar("S", bound="Sheet")


def named(items: Iterable[N], name: str | None) -> N | None:
    """Case is ignored, so that a request finds the skill as its receiver spelled it."""
    wanted = (name or "").casefold()
    return next((item for item in items if item.name.casefold() == wanted), None)


class Counter(Named):
    value: Annotated[int, Between(-MOST_POINTS, MOST_POINTS)] = 0
    maximum: Annotated[int, Between(0, MOST_POINTS)] | None = None

    def flaw(self) -> str:
        return "is over its maximum" if self != self.with_field("value", self.value) else ""

    def with_field(self, name: str, value: Any) -> Self:
        new = self.but(**{name: value})
        return new if new.maximum is None else new.but(value=min(new.value, new.maximum))


class Saved(Named):
    plan: Plan

    def flaw(self) -> str:
        return "is a procedure, which cannot be saved" if self.plan.procedure else ""


SavedRolls = Annotated[tuple[Saved, ...], AtMost(100)]


class Offer(Value):
    """A roll that the rules call for next."""

    label: str
    plan: Plan


class Sheet(Kinded):
    """The part of a character that belongs to its rule set."""

    @property
    def summary(self) -> str:
        """How the character is doing, in a few words."""
        return ""

    def due(self, table: "Table") -> Offer | None:
        return None


class Character(Record):
    kind = "character"
    id: Id
    name: Name
    sheet: Sheet
    counters: Annotated[tuple[Counter, ...], AtMost(100)] = ()
    saved: SavedRolls = ()
    notes: Annotated[str, AtMost(20_000)] = ""

    def with_field(self, name: str, value: Any) -> Self:
        changed = self.but(**{name: value})
        if name == "sheet" and (renamed := renames(self.sheet, value)):
            changed = followed(changed, renamed)
        return changed


def sheet_of(character: Character | None, cls: type[S]) -> S | None:
    return character.sheet if character and isinstance(character.sheet, cls) else None
