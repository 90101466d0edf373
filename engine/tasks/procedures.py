"""The procedures as plans: each rolls, changes the trackers, and says what changed."""

from typing import Annotated, ClassVar

from engine.codec.limits import Bonus, Count, Label, OneOf
from engine.dice.source import with_faces
from engine.errors import GoneError, TablesideError
from engine.table.character import Character, sheet_of
from engine.table.entry import Entry
from engine.table.plan import Plan
from engine.table.record import Who
from engine.table.state import Table
from engine.tasks import endurance, healing
from engine.tasks.changes import changes
from engine.tasks.check import TaskCheck, TaskResult
from engine.tasks.clock import Clock, without_due
from engine.tasks.modifiers import Modifier, Modifiers, present
from engine.tasks.pace import CAUSES, cause_name
from engine.tasks.sheet import Options, TaskSheet
from engine.tasks.tables import GEAR, Quality


def own_sheet(character: Character | None) -> TaskSheet:
    if sheet := sheet_of(character, TaskSheet):
        return sheet
    raise TablesideError("This needs a character with a Task DCs sheet.")


class Procedure(Plan):
    procedure = True

    def check(self, table: Table, sheet: TaskSheet) -> TaskCheck:
        raise NotImplementedError

    def after(self, sheet: TaskSheet, result: TaskResult) -> TaskSheet:
        raise NotImplementedError

    def objection(self, table: Table, character: Character) -> str:
        return ""

    def build(self, table: Table, character: Character | None) -> TaskCheck:
        return self.check(table, own_sheet(character))

    def refusal(self, table: Table, character: Character | None) -> str:
        if character is None:
            return ""
        dead = own_sheet(character).state == "dead"
        return f"{character.name} is dead." if dead else self.objection(table, character)

    def settle(self, table: Table, entry: Entry) -> tuple[Table, tuple[str, ...]]:
        character = table.character(entry.who)
        before = own_sheet(character)
        after = self.after(before, with_faces(self.check(table, before).resolve, entry.faces))
        return table.put(character.but(sheet=after)), changes(before, after)


class FatigueRoll(Procedure):
    kind = "tasks.fatigue"
    cause: Annotated[str, OneOf("", *CAUSES)] = ""

    def check(self, table: Table, sheet: TaskSheet) -> TaskCheck:
        check = endurance.fatigue_check(sheet, table.get(Options))
        return check.but(title=f"Fatigue: {cause_name(self.cause)}") if self.cause else check

    def after(self, sheet: TaskSheet, result: TaskResult) -> TaskSheet:
        return without_due(endurance.after_fatigue(sheet, result), self.cause)


class ConsciousnessRoll(Procedure):
    kind = "tasks.consciousness"

    def check(self, table: Table, sheet: TaskSheet) -> TaskCheck:
        return endurance.consciousness_check(sheet, table.get(Options))

    def after(self, sheet: TaskSheet, result: TaskResult) -> TaskSheet:
        return endurance.after_consciousness(sheet, result)

    def objection(self, table: Table, character: Character) -> str:
        sheet, name = own_sheet(character), character.name
        if sheet.state != "conscious" or endurance.must_stay_conscious(sheet, table.get(Options)):
            return ""
        if sheet.over_limit:
            return f"{name} has already rolled at this level, and rolls again only if it rises."
        return f"{name} is within the Limit, and need not roll to stay conscious."


class Recovery(Procedure):
    """From one illness, or from injury if `illness` is None."""

    kind = "tasks.recovery"
    HEALING_WORDS: ClassVar[tuple[str, ...]] = ("medic", "heal", "surg", "physic")

    illness: Count | None = None
    treated: bool = False
    healer: Who = ""  # none for a healer with no sheet, who has `modifier`
    modifier: Bonus = 0
    skill: Label | None = None  # the healer's; None for the likeliest
    quality: Quality = 0
    situation: Bonus = 0

    def healer_skill(self, sheet: TaskSheet) -> str:
        return sheet.skill_like(*self.HEALING_WORDS) if self.skill is None else self.skill

    def treatment(self, table: Table) -> Modifiers | None:
        if not self.treated:
            return None
        gear = Modifier("gear", self.quality, f"{GEAR[self.quality]} supplies")
        given = gear, Modifier("situation", self.situation)
        if sheet := sheet_of(table.find(self.healer), TaskSheet):
            skill = sheet.skill(self.healer_skill(sheet))
            return present(sheet.nature("wisdom"), skill, *sheet.condition(), *given)
        return present(Modifier("skill", self.modifier, "the healer"), *given)

    def check(self, table: Table, sheet: TaskSheet) -> TaskCheck:
        if self.illness is None:
            check = healing.injury_check(sheet, table.get(Options), self.treatment(table))
        elif self.illness < len(sheet.illnesses):
            check = healing.illness_check(sheet, self.illness, self.treatment(table))
        else:
            raise GoneError
        healer = table.find(self.healer) if self.treated else None
        return check.but(title=f"{check.title}, by {healer.name}") if healer else check

    def after(self, sheet: TaskSheet, result: TaskResult) -> TaskSheet:
        if self.illness is None:
            return healing.after_injury(sheet, result, self.treated)
        return healing.after_illness(sheet, self.illness, result, self.treated)

    def objection(self, table: Table, character: Character) -> str:
        sheet, name = own_sheet(character), character.name
        if self.illness is None and not sheet.injuries:
            return f"{name} has no injuries, and scars do not heal."
        if sheet.fatigue:
            return f"{name} must first recover from all fatigue, and has {sheet.fatigue}."
        if "food" in table.get(Clock).lacked_by(character.id):
            return "Recovery needs a few days with food, and the party is short of it."
        healer = table.find(self.healer) if self.treated else None
        if healer and (own := sheet_of(healer, TaskSheet)) and own.unable:
            return f"{healer.name} {own.unable}."
        return ""

    def spent(self) -> "Recovery":
        return self.but(situation=0, illness=None)
