"""The values that are stored, linked and edited."""

from typing import Any, ClassVar, Self

from engine.errors import TablesideError
from engine.registry import RULE_SETS, rule_set
from engine.values import Value


class DataError(TablesideError):
    """Data that does not fit its type. `path` leads to the field at fault."""

    def __init__(self, problem: str, *path: str | int) -> None:
        super().__init__(problem)
        self.problem, self.path = problem, path

    def under(self, step: str | int) -> "DataError":
        return DataError(self.problem, step, *self.path)

    def __str__(self) -> str:
        steps = [f"#{step + 1}" if isinstance(step, int) else step for step in self.path]
        where = " › ".join("DC" if step == "dc" else step for step in steps) or "it"
        where = where.encode(errors="replace").decode()  # an unknown field may be named anything
        return f"{where[0].upper()}{where[1:].replace('_', ' ')} {self.problem}."


class Data(Value):
    """A value whose field names, defaults and limits are part of the stored format."""

    # Fields that name an item on a sheet, and the sheet's list that holds it.
    refers: ClassVar[dict[str, str]] = {}

    def flaw(self) -> str:
        """What is wrong between fields that are each in order, or ''."""
        return ""

    def with_field(self, name: str, value: Any) -> Self:
        """An edit by hand. Override it where other fields must follow."""
        return self.but(**{name: value})


class Kinded(Data):
    """Data that names its own class, so that a field can hold that of any rule set."""

    kind: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" in vars(cls):
            _KINDS[cls.kind] = cls

    @property
    def rules(self) -> str:
        return self.kind.partition(".")[0]


_KINDS: dict[str, type[Kinded]] = {}


def class_of(kind: str) -> type[Kinded] | None:
    rules = kind.partition(".")[0]
    if kind not in _KINDS and rules in RULE_SETS:
        rule_set(rules)
    return _KINDS.get(kind)
