"""What each rule set draws. Its folder's `view.py` is loaded when it is first shown."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from engine.table.character import Character
from engine.table.entry import Entry
from engine.values import Value
from ui.markup import Markup
from ui.screen import View


def _nothing(*_: object) -> Markup:
    return Markup()


class RuleView(Value):
    builder: Callable[[View, Any, Character | None], Markup]  # given the rule set's own plan
    play: Callable[[View, Character, Markup], Markup]  # given the counters, to put in their place
    edit: Callable[[View, Character], Markup]
    forecasts: Callable[[View, Any], Markup] = _nothing  # given its own check
    offers: Callable[[View, list[Entry]], Markup] = _nothing  # buttons under a result
    options: Callable[[View], Markup] = _nothing
    page: str = ""  # a page of its own on the Party tab
    tools: Callable[[View], Markup] = _nothing


def rule_view(rules: str) -> RuleView:
    found: RuleView = import_module(f"ui.rules.{rules}.view").VIEW
    return found
