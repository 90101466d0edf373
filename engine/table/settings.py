"""The records that belong to no rule set and no character."""

from typing import Annotated

from engine.codec.limits import OneOf
from engine.registry import DEFAULT_RULES, RULE_SETS
from engine.table.character import SavedRolls
from engine.table.record import Record, Time, Who

# Safari clears a site's storage after this long without a visit.
_WEEK = 7 * 24 * 60 * 60 * 1000

Rules = Annotated[str, OneOf(*RULE_SETS)]


class Settings(Record):
    kind = "settings"
    keep_awake: bool = False
    vibrate: bool = False
    shortcuts: bool = True


class Seat(Record):
    """Who is playing on this device, and how."""

    kind = "seat"
    draft = True
    active: Who = ""
    builder: Rules = DEFAULT_RULES
    pad: Annotated[str, OneOf("quick", "pool", "keys")] = "quick"
    real_dice: bool = False
    backed_up: Time = 0
    reminded: Time = 0

    def backup_due(self, time: int) -> bool:
        return time - max(self.backed_up, self.reminded) > _WEEK


class Shelf(Record):
    """Rolls saved with no character."""

    kind = "shelf"
    saved: SavedRolls = ()
