"""What a rule set hands to the rest of the app."""

from importlib import import_module

from engine.table.character import Character, Sheet
from engine.table.plan import Plan
from engine.values import Value


class Row(Value):
    """A line of a table in the reference. One with a plan opens in the builder."""

    term: str
    detail: str
    plan: Plan | None = None


class Topic(Value):
    """A section of the reference. A ruling settles a point that the rules leave open."""

    title: str
    text: str = ""
    rows: tuple[Row, ...] = ()
    rulings: tuple[str, ...] = ()


class RuleSet(Value):
    sheet: Sheet
    plan: Plan
    sample: Character

    @property
    def reference(self) -> tuple[Topic, ...]:
        """From the rule set's `reference.topics`, which play never needs loaded."""
        found: tuple[Topic, ...] = import_module(f"engine.{self.sheet.rules}.reference").topics()
        return found
