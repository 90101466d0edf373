"""A grade with its number, and moving it along the table."""

from engine.grades.tables import GRADES, TRIVIAL_PERCENTILE, grade_name
from engine.values import Value


class Target(Value):
    grade: str
    number: int

    @property
    def needs(self) -> str:
        return f"1.{TRIVIAL_PERCENTILE}" if self.grade == "trivial" else str(self.number)

    def __str__(self) -> str:
        return f"{grade_name(self.grade)} {self.needs}"


def target(grade: str, chosen: int | None = None) -> Target:
    """The DM's number if it belongs to the grade, or else the grade's lowest."""
    numbers = GRADES[grade]
    return Target(grade, chosen if chosen is not None and chosen in numbers else numbers[0])


def shifted(start: Target, shift: int, chosen: int | None = None) -> Target:
    """`shift` is the net of all shifts, and is harder when positive."""
    if start.grade == "legendary":
        return start
    order = list(GRADES)
    grade = order[min(max(order.index(start.grade) + shift, 0), len(order) - 1)]
    return start if grade == start.grade else target(grade, chosen)


def graded(number: int) -> Target | None:
    return next((Target(grade, number) for grade in GRADES if number in GRADES[grade]), None)
