"""The choices behind a check, in the game's own terms."""

from typing import Annotated, Any, ClassVar, Self

from engine.checks.check import terms
from engine.codec.limits import Between, Bonus, Difficulty, Label, Names, OneOf
from engine.grades.check import GradeCheck
from engine.grades.sheet import GradeSheet, Thieving
from engine.grades.shifts import target
from engine.grades.tables import ROLLS, Grade, Percent
from engine.table.character import Character, named, sheet_of
from engine.table.plan import Plan
from engine.table.state import Table


class GradePlan(Plan):
    kind = "grades.plan"
    refers: ClassVar[dict[str, str]] = {"skill": "thieving", "edges": "edges"}

    roll: Annotated[str, OneOf(*ROLLS)] = "proficiency"
    grade: Grade = "standard"
    target: Difficulty | None = None  # the DM's number within the grade
    number: Difficulty = 11  # to hit, or to turn undead
    open: bool = False  # no grade or number yet
    skill: Label = ""

    # These two stand in for a sheet.
    modifier: Bonus = 0
    percent: Percent = 35

    bonus: Bonus = 0
    shift: Annotated[int, Between(-9, 9)] = 0
    shifted_target: Difficulty | None = None
    favor: bool = False
    burden: bool = False
    edges: Names = ()

    def with_field(self, name: str, value: Any) -> Self:
        plan = self.but(**{name: value})
        if name == "grade":
            return plan.but(target=None, shifted_target=None, open=False)
        return plan.but(open=False) if name == "number" else plan

    @property
    def way(self) -> str:
        return ROLLS[self.roll].way

    def thieving(self, sheet: GradeSheet | None) -> Thieving | None:
        return named(sheet.thieving, self.skill) if sheet else None

    def build(self, table: Table, character: Character | None) -> GradeCheck:
        sheet, row = sheet_of(character, GradeSheet), ROLLS[self.roll]
        edges = [edge for name in self.edges if sheet and (edge := named(sheet.edges, name))]
        own = getattr(sheet.scores, self.roll, 0) if sheet else self.modifier
        check = GradeCheck(
            f"Save: {row.name}" if row.group == "Saves" else row.name,
            self.way,
            terms=terms(
                (row.name, 0 if self.way == "percent" else own),
                *((edge.name, edge.bonus) for edge in edges),
                ("bonus" if self.bonus > 0 else "penalty", self.bonus),
            ),
            favor=self.favor or any(edge.twice == "favor" for edge in edges),
            burden=self.burden or any(edge.twice == "burden" for edge in edges),
        )
        if self.way == "percent":
            skill = self.thieving(sheet) or Thieving(self.skill or "Thieving", self.percent)
            return check.but(title=skill.name, number=skill.percent)
        if self.way != "grade":
            return check if self.open or self.way == "d10" else check.but(number=self.number)
        shift = min(max(self.shift + sum(edge.shift for edge in edges), -99), 99)
        if self.open:
            return check.but(shift=shift)
        chosen = target(self.grade, self.target).number
        return check.but(
            grade=self.grade, number=chosen, shift=shift, shifted_number=self.shifted_target
        )

    def spent(self) -> Self:
        return self.but(bonus=0, shift=0, shifted_target=None, favor=False, burden=False, edges=())

    def request(self, table: Table, secret: bool) -> "GradePlan":
        plan = self.but(modifier=0, edges=())
        if not (secret or self.open):
            return plan
        blank = GradePlan()
        return plan.but(
            open=True, grade=blank.grade, number=blank.number, target=None, shifted_target=None
        )
