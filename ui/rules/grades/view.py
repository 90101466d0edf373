"""The sheet, in play and being edited, and this rule set's screens gathered together."""

from engine.codec.convert import encode
from engine.grades.plan import GradePlan
from engine.grades.sheet import GradeSheet
from engine.grades.tables import ROLLS
from engine.phrases import signed
from engine.table.character import Character, sheet_of
from engine.table.rolling import Roll
from ui.controls import act, button, card, fold, hint, with_aside
from ui.forms import Form
from ui.markup import Markup, div, joined
from ui.rules import RuleView
from ui.rules.grades import builder, turns
from ui.screen import View

_GROUPS = {
    group: [key for key, roll in ROLLS.items() if roll.group == group and roll.way != "percent"]
    for group in dict.fromkeys(roll.group for roll in ROLLS.values())
}


def _play(view: View, character: Character, counters: Markup) -> Markup:
    sheet, draft = sheet_of(character, GradeSheet) or GradeSheet(), view.table.get(GradePlan)

    def score(key: str) -> Markup:
        """What needs nothing from the DM rolls at once. The rest opens in the builder."""
        plan = draft.spent().but(roll=key)
        message = (
            act(Roll(plan, (character.id,)))
            if plan.way == "d10"
            else ("routes.open_plan", encode(plan))
        )
        return button(
            with_aside(ROLLS[key].name.replace("/", "/\u200b"), signed(getattr(sheet.scores, key))),
            message,
        )

    thieving = [
        button(
            with_aside(one.name, f"{one.percent}%"),
            act(Roll(GradePlan("thieving", skill=one.name), (character.id,))),
        )
        for one in sheet.thieving
    ]
    return joined(
        counters,
        (card(group, div("pairs listed", map(score, keys))) for group, keys in _GROUPS.items()),
        card("Thieving", div("pairs listed", thieving)) if thieving else "",
        card(
            "",
            fold(view, "grades.sheet-quick", "Quick rolls", lambda: builder.quick_rolls(character)),
        ),
    )


def _edge(row: Form) -> Markup:
    name = row.value.name
    return joined(
        row.stepper(f"{name} bonus", "bonus", sign=True),
        row.stepper(f"{name} shift", "shift", sign=True, hint="Plus is harder"),
        row.chips(f"{name} gives", "twice", {"": "Neither", "favor": "Favor", "burden": "Burden"}),
    )


def _edit(view: View, character: Character) -> Markup:
    form = Form.of(character).at("sheet")
    scores = form.at("scores")

    def score(key: str) -> Markup:
        stepper = scores.stepper(ROLLS[key].name, key, sign=True)
        return div("under", stepper) if ROLLS[key].under else stepper

    return joined(
        (card(group, map(score, keys)) for group, keys in _GROUPS.items()),
        card(
            "Thieving",
            form.rows(
                "thieving",
                "thieving skill",
                lambda row: row.stepper(f"{row.value.name} %", "percent"),
            ),
        ),
        card(
            "Edges",
            hint(
                "A bonus, a shift, Favor or Burden that you name. Each is one tap in the builder."
            ),
            form.rows("edges", "edge", _edge),
        ),
    )


VIEW = RuleView(builder.builder, _play, _edit, builder.forecasts, page="turns", tools=turns.turns)
