"""The choices behind a check, in the game's own terms."""

from typing import Annotated, Any, ClassVar, Self

from engine.codec.limits import AtMost, Between, Bonus, Difficulty, Label, Names, OneOf
from engine.table.character import Character, named, sheet_of
from engine.table.plan import Plan
from engine.table.record import Who
from engine.table.state import Table
from engine.tasks.check import TaskCheck
from engine.tasks.defence import contest_dc, strike_dc
from engine.tasks.modifiers import Modifier, Modifiers, for_size, for_skill, present
from engine.tasks.sheet import TaskSheet
from engine.tasks.tables import (
    CONTEST_DC,
    EXPOSURES,
    GEAR,
    HARDER,
    HINDRANCES,
    MAN,
    WEAPONS,
    Armour,
    Attribute,
    Quality,
    Ranks,
    Score,
    Size,
    size_row,
)
from engine.tasks.task_list import TASKS, Task, Variant

# Choices that follow from the task, and start afresh with another.
_OF_THE_TASK = ("variant", "harder", "hindrances", "dc", "attribute", "skill", "sized", "gear")
# Choices that give the DC away.
_OF_THE_DC = ("harder", "hindrances", "magic", "creatures", "dc")
_OF_THE_TARGET = ("size", "armour", "modifier", "attribute", "skill", "sized")


class TaskPlan(Plan):
    kind = "tasks.plan"
    refers: ClassVar[dict[str, str]] = {"skill": "skills", "gear": "gear"}

    task: Annotated[str, OneOf(*TASKS)] = "other"
    variant: Annotated[int, Between(0, 3)] = 0
    harder: bool = False
    hindrances: Annotated[tuple[Annotated[str, OneOf(*HINDRANCES)], ...], AtMost(3)] = ()
    magic: Ranks = 1
    creatures: Annotated[tuple[Size, ...], AtMost(13)] = ()
    dc: Difficulty | None = None  # the Ref's, in place of the table's
    open: bool = False  # no DC yet

    target: Who = ""  # with none, the next three stand in for a sheet
    target_size: Size = MAN
    target_armour: Armour = "nothing"
    target_modifier: Bonus = 0
    target_attribute: Attribute = ""
    target_skill: Label = ""
    target_sized: bool = False

    attribute: Attribute | None = None  # None for the task's suggestion, as with the skill
    skill: Label | None = None
    weapon: Annotated[str, OneOf(*WEAPONS)] = "medium"
    sized: bool = False  # hiding, on the lookout, or warding off a blow
    quality: Quality = 0
    gear: Names = ()

    # These three stand in for a sheet.
    score: Score = 0
    ranks: Ranks = 0
    size: Size = MAN

    situation: Bonus = 0
    exposures: Annotated[tuple[Annotated[str, OneOf(*EXPOSURES)], ...], AtMost(4)] = ()
    extras: Annotated[tuple[Modifier, ...], AtMost(20)] = ()

    def flaw(self) -> str:
        return "" if self.variant < len(self.row.variants) else "names no variant of its task"

    def with_field(self, name: str, value: Any) -> Self:
        plan = self.but(**{name: value})
        if name == "task" and value != self.task:
            return plan._without(*_OF_THE_TASK, "quality", "exposures")
        if plan.flaw():
            return self
        if name == "dc" and value is not None:
            return plan.but(open=False)
        if name in ("variant", *_OF_THE_DC) or name.startswith("target"):
            return plan.but(dc=None)
        return plan

    def _without(self, *fields: str) -> Self:
        return self.but(**{field: self.field_defaults[field] for field in fields})

    @property
    def row(self) -> Task:
        return TASKS[self.task]

    @property
    def chosen(self) -> Variant:
        return self.row.variants[self.variant]

    @property
    def takes_size(self) -> bool:
        return self.sized or self.task in ("attack", "discern")

    @property
    def attributes(self) -> tuple[str, ...]:
        if self.task == "attack":
            return WEAPONS[self.weapon]
        fixed = self.attribute is None or self.task == "save"
        return (self.row.attribute if fixed else self.attribute or "",)

    def skill_of(self, sheet: TaskSheet) -> str:
        if self.skill == "":
            return ""
        found = named(sheet.skills, self.skill)
        return found.name if found else sheet.skill_like(*self.row.skill_words)

    def table_dc(self, table: Table) -> int:
        """The DC that the rules give, whatever the Ref has made of it."""
        target = sheet_of(table.find(self.target), TaskSheet)
        if self.task == "attack":
            stand_in = TaskSheet(size=self.target_size, armour=self.target_armour)
            return strike_dc(target or stand_in, heat_or_cold=bool(self.variant))
        if self.task == "contest":
            if not target:
                return CONTEST_DC + self.target_modifier
            return contest_dc(target, self.target_attribute, self.target_skill, self.target_sized)
        dc = self.chosen.dc + HARDER * bool(self.harder and self.row.harder)
        if self.task == "other":
            return dc + HARDER * len(set(self.hindrances))
        if self.task == "save":
            return dc + 2 * self.magic
        if self.task == "discern":
            return dc + max(size_row(size).modifier for size in self.creatures or (MAN,))
        if self.task == "surprise":
            return dc + size_row(target.size if target else self.target_size).modifier
        return dc

    def modifiers(self, sheet: TaskSheet | None) -> Modifiers:
        if sheet:
            own = [sheet.nature(attribute) for attribute in self.attributes]
            own += [sheet.skill(self.skill_of(sheet), self.row.unskilled), *sheet.condition()]
            carried = filter(None, (named(sheet.gear, name) for name in self.gear))
            own += [Modifier("gear", item.quality, item.name) for item in carried]
        else:
            name = " or ".join(attribute.title() for attribute in self.attributes) or "attribute"
            own = [Modifier("nature", self.score, name)]
            own += [for_skill("", self.ranks, self.row.unskilled)]
        exposures = [EXPOSURES[key] for key in self.exposures if self.task == "attack"]
        return present(
            *own,
            for_size(sheet.size if sheet else self.size) if self.takes_size else None,
            Modifier("gear", self.quality, f"{GEAR[self.quality]} gear"),
            Modifier("situation", self.situation),
            *(Modifier("situation", value, label) for label, value in exposures),
            *self.extras,
        )

    def title(self, table: Table) -> str:
        target = table.find(self.target) if self.task in ("attack", "contest", "surprise") else None
        # With no DC, the variant may be hidden too. A lock's is the player's own choice.
        named_variant = self.task in ("lock", "attack") or not self.open
        harder = self.harder and not self.open and self.row.harder
        details = (
            self.chosen.label if named_variant else "",
            f"rank {self.magic}" if self.task == "save" and not self.open else "",
            (harder if len(harder) < 27 else "harder") if harder else "",
            f"against {target.name}" if target else "",
        )
        name = "Check" if self.task == "other" else self.row.name
        return f"{name}: {', '.join(filter(None, details))}" if any(details) else name

    def build(self, table: Table, character: Character | None) -> TaskCheck:
        sheet = sheet_of(character, TaskSheet)
        dc = None if self.open else self.table_dc(table) if self.dc is None else self.dc
        notes = [f"{one.name}: {one.note}" for one in sheet.conditions if one.note] if sheet else []
        reminders = "; ".join(notes)[:600]
        return TaskCheck(
            self.title(table), self.modifiers(sheet), dc, self.chosen.stakes, reminders
        )

    def refusal(self, table: Table, character: Character | None) -> str:
        sheet = sheet_of(character, TaskSheet)
        # A save is not an action.
        if character and sheet and sheet.unable and (self.task != "save" or sheet.state == "dead"):
            return f"{character.name} {sheet.unable}."
        return ""

    def spent(self) -> Self:
        return self._without("situation", "exposures", "extras")

    def request(self, table: Table, secret: bool) -> "TaskPlan":
        plan = self._without("score", "ranks", "size", "gear", "target")
        plan = plan.but(skill=self.skill or None)
        if not (secret or self.open):
            fixed = self.dc is None and plan.table_dc(table) != self.table_dc(table)
            return plan.but(dc=self.table_dc(table)) if fixed else plan
        plan = plan._without(*_OF_THE_DC, *(f"target_{field}" for field in _OF_THE_TARGET))
        return plan.but(open=True, variant=self.variant if self.task == "lock" else 0)
