"""A table is a set of records. Each is saved, undone and merged by itself."""

from typing import Annotated, ClassVar

from engine.codec.data import Kinded
from engine.codec.limits import Between


def _an_id(text: str) -> str:
    fits = len(text) == 16 and text < "8" and not text.strip("0123456789abcdef")
    return "" if fits else "must be 16 hexadecimal digits"


def _an_id_or_none(text: str) -> str:
    return _an_id(text) if text else ""


# Twelve digits of time, so that ids sort by age, and four that differ between tabs.
Id = Annotated[str, _an_id]
Who = Annotated[str, _an_id_or_none]
Time = Annotated[int, Between(0, 2**46)]  # milliseconds since 1970


class Record(Kinded):
    # A draft is what the player is about to do. Editing one is not a step to undo.
    draft: ClassVar[bool] = False

    @property
    def key(self) -> str:
        return f"{self.kind}:{vars(self)['id']}" if "id" in self.field_types else self.kind
