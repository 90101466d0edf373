"""The rule sets. Shared code knows them by name only, and loads each when it is first needed."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.table.ruleset import RuleSet

RULE_SETS = {
    "tasks": "Task DCs",
    "grades": "Difficulty Grades",
    "nexus": "Nexus D20",
}
DEFAULT_RULES = "tasks"


def rule_set(name: str) -> "RuleSet":
    found: RuleSet = import_module(f"engine.{name}.ruleset").RULE_SET
    return found
