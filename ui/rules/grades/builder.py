"""The check builder, with what each advantage would be worth."""

from engine.checks.odds import chance, has_verdict
from engine.codec.convert import encode
from engine.grades.check import GradeCheck
from engine.grades.forecasts import worth
from engine.grades.plan import GradePlan
from engine.grades.sheet import Edge, GradeSheet
from engine.grades.shifts import target
from engine.grades.tables import CHECKED_USES, GRADES, ROLLS, USES, grade_name
from engine.phrases import listed, percent, sentence, signed
from engine.table.character import Character, sheet_of
from engine.table.plan import DicePlan
from engine.table.rolling import Roll
from ui.controls import act, button, card, fold, group, hint, with_aside
from ui.forms import Form
from ui.markup import Markup, div, joined, slot
from ui.screen import View
from ui.views.charts import chance_bars
from ui.views.odds import forecast

_GRADES = {grade: with_aside(grade_name(grade), target(grade).needs) for grade in GRADES}


def effect(edge: Edge) -> str:
    shift = f"{abs(edge.shift)} {'harder' if edge.shift > 0 else 'easier'}"
    parts = (
        signed(edge.bonus) if edge.bonus else "",
        shift if edge.shift else "",
        edge.twice.title(),
    )
    return ", ".join(filter(None, parts))


def _roll(form: Form, sheet: GradeSheet | None) -> Markup:
    groups: dict[str, dict[str, str]] = {}
    for key, roll in ROLLS.items():
        score = f" {signed(getattr(sheet.scores, key))}" if sheet and roll.way != "percent" else ""
        groups.setdefault(roll.group, {})[key] = "\u2003" * bool(roll.under) + roll.name + score
    return form.select("Roll", "roll", groups)


def _numbers(form: Form, label: str, field: str, grade: str, chosen: int) -> Markup:
    numbers = {number: str(number) for number in GRADES[grade]}
    return form.chips(label, field, numbers, chosen) if len(numbers) > 1 else joined()


def _aim(form: Form, plan: GradePlan, sheet: GradeSheet | None) -> Markup:
    if plan.way == "d10":
        return hint("A d10 and its modifier, with no grade. Party has the order of turns.")
    if plan.way == "percent":
        own = plan.thieving(sheet)
        skills = {
            one.name: with_aside(one.name, f"{one.percent}%")
            for one in (sheet.thieving if sheet else ())
        }
        return joined(
            form.chips("Thieving skill", "skill", skills | {"": "Another"}, own.name if own else "")
            if skills
            else "",
            "" if own else form.stepper("Percent chance", "percent", hint="Roll this or under"),
        )
    if plan.way == "number":
        number = "" if plan.open else form.stepper("Number needed", "number", hint="From the DM")
        return joined(number, div("chips", form.switch("No number yet", "open")))
    chosen = target(plan.grade, plan.target).number
    return joined(
        form.chips("Grade", "grade", _GRADES, None if plan.open else plan.grade, "tiles"),
        "" if plan.open else _numbers(form, "The DM’s number", "target", plan.grade, chosen),
    )


def quick_rolls(character: Character | None) -> Markup:
    who = (character.id,) if character else ()

    def use(sides: int, name: str) -> Markup:
        if name not in CHECKED_USES:
            message = act(Roll(DicePlan(f"1d{sides} # {name}"), who))
        elif (plan := GradePlan(CHECKED_USES[name])).way == "d10":
            message = act(Roll(plan, who))
        else:
            message = "routes.open_plan", encode(plan)
        return button(sentence(name), message, aria_label=f"{sentence(name)} (d{sides})")

    return joined(
        group(f"d{sides}", (use(sides, name) for name in uses)) for sides, uses in USES.items()
    )


def builder(view: View, plan: GradePlan, character: Character | None) -> Markup:
    form, sheet = Form.of(plan), sheet_of(character, GradeSheet)
    landed = plan.build(view.table, character).target
    edges = {
        edge.name: with_aside(edge.name, effect(edge)) for edge in (sheet.edges if sheet else ())
    }
    graded = plan.way == "grade"
    return joined(
        _roll(form, sheet),
        slot(_aim(form, plan, sheet)),
        card(
            "",
            div("pairs", form.switch("Favor", "favor"), form.switch("Burden", "burden")),
            ""
            if sheet or plan.way == "percent"
            else form.stepper("Modifier", "modifier", sign=True),
            form.stepper("Bonus or penalty", "bonus", sign=True, hint="For this roll only"),
            form.stepper("Grade shift", "shift", sign=True, hint="Plus is harder")
            if graded
            else "",
            form.any_of("Named on the sheet", "edges", edges),
            _numbers(
                form,
                f"Shifted to {grade_name(landed.grade)}",
                "shifted_target",
                landed.grade,
                landed.number,
            )
            if landed and landed.grade != plan.grade
            else "",
            div("chips", form.switch("No grade yet", "open")) if graded else "",
        ),
        card("", fold(view, "grades.quick", "Quick rolls", lambda: quick_rolls(character))),
    )


def forecasts(view: View, check: GradeCheck) -> Markup:
    if not has_verdict(check):
        return joined()
    options = worth(check)
    says = listed(f"{name} makes it {percent(share)}" for name, share in options.items())
    rows = [
        ("As it is", chance(check)),
        *((sentence(name), share) for name, share in options.items()),
    ]
    return forecast(view, "worth", f"{says}.", lambda: chance_bars("Chance with each", rows, 0))
