"""Keeping a roll by name."""

from engine.codec.limits import Name
from engine.table.action import Action, Done, Moment
from engine.table.character import Saved
from engine.table.plan import Plan
from engine.table.record import Who
from engine.table.settings import Shelf
from engine.table.state import Table


class Save(Action):
    """Keep a plan by name, on a character or else on the shelf. A name used again is replaced."""

    kind = "save"
    name: Name
    plan: Plan
    who: Who = ""

    def apply(self, table: Table, moment: Moment) -> Done:
        character = table.character(self.who) if self.who else None
        self.plan.build(table, character)
        owner = character or table.get(Shelf)
        new = Saved(self.name.strip(), self.plan)
        known = any(old.name == new.name for old in owner.saved)
        saved = tuple(new if old.name == new.name else old for old in owner.saved)
        table = table.put(owner.but(saved=saved if known else (*saved, new)))
        verb = "Replaced" if known else "Saved"
        return Done(table, f"saving {new.name}", f"{verb} “{new.name}”. It is on the Roll tab.")
