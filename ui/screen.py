"""What is on screen. Unlike the table, none of it is stored."""

from collections.abc import Mapping
from typing import Any

from engine.table.action import Action
from engine.table.state import Table
from engine.values import Value

TABS = {"roll": "Roll", "check": "Check", "party": "Party", "log": "Log", "more": "More"}


class Notice(Value):
    text: str
    error: bool = False
    undo: bool = False  # offer to take it back
    serial: int = 0  # makes each a new element, which is announced and shown afresh


class Pending(Value):
    """An action that waits for a face from a real die, or for the referee's word."""

    action: Action
    faces: tuple[int, ...] = ()
    overruled: bool = False
    die: range = range(0)
    reason: str = ""


class Screen(Value):
    tab: str = "roll"
    side: str = ""  # the last tab chosen that had no column of its own
    columns: int = 1
    # A value for each control that has no record: pages, folds, searches.
    scratch: Mapping[str, Any] = {}
    dialog: tuple[Any, ...] = ()  # its name, then its arguments
    pending: Pending | None = None
    notice: Notice | None = None
    shown: str = ""  # the entry on show as the result; the latest if it is gone
    showings: int = 0
    result_open: bool = False  # on a narrow screen, away from the Roll tab

    @property
    def panes(self) -> tuple[str, ...]:
        """The first tabs keep a column each, and the rest share the last."""
        if self.columns == 1:
            return (self.tab,)
        order = list(TABS)
        fixed = order[: self.columns - 1]
        chosen = (name for name in (self.tab, self.side, *order) if name and name not in fixed)
        return (*fixed, next(chosen))

    def remembering(self, name: str, value: object) -> "Screen":
        return self.but(scratch={**self.scratch, name: value})

    def with_dialog(self, *dialog: object) -> "Screen":
        """Names that start with `dialog.` last as long as the dialog does."""
        kept = {name: v for name, v in self.scratch.items() if not name.startswith("dialog.")}
        return self.but(dialog=dialog, scratch=kept, pending=None)


class Health(Value):
    """How the stored data is doing."""

    unsaved: str = ""  # "full", "blocked" or "newer"
    set_aside: int = 0  # damaged records that are being kept
    newly_damaged: bool = False


class View(Value):
    """All that a view may draw from."""

    table: Table
    screen: Screen = Screen()
    health: Health = Health()
    undo: str = ""
    redo: str = ""
    time: int = 0
    offset: int = 0  # minutes from UTC to the local time
    site: str = ""  # the page's address, without a fragment

    def recall(self, name: str, default: Any = None) -> Any:
        return self.screen.scratch.get(name, default)
