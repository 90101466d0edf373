"""Injury and illness, alone or with a healer, each with its forecast."""

from engine.phrases import decimal, percent
from engine.table.character import Character, sheet_of
from engine.table.rolling import Roll
from engine.tasks import forecasts
from engine.tasks.procedures import Recovery, own_sheet
from engine.tasks.sheet import Illness, Options, TaskSheet
from ui.controls import act, button, card, chip, fold, group, hint, with_aside
from ui.forms import Form, names
from ui.markup import Markup, div, joined, slot
from ui.rules.tasks.builder import QUALITIES
from ui.screen import View
from ui.views.charts import chance_bars
from ui.views.odds import forecast


def _healers(view: View, plan: Recovery, patient: Character) -> Markup:
    def choice(label: str, treated: bool, healer: str = "") -> Markup:
        on = (plan.treated, plan.healer) == (treated, healer)
        chosen = {"treated": treated, "healer": healer, "skill": None}
        return chip(label, ("edit.several", plan.key, chosen), on)

    form, party = Form.of(plan), view.table.party("tasks")
    others = (choice(one.name, True, one.id) for one in party if one is not patient)
    who = group("Healer", choice("No healer", False), others, choice("Someone else", True))
    if not plan.treated:
        return who
    if sheet := sheet_of(view.table.find(plan.healer), TaskSheet):
        skills = {"": "Unskilled"} | names(sheet.skills)
        own = form.chips("Healer’s skill", "skill", skills, plan.healer_skill(sheet))
    else:
        own = form.stepper(
            "Healer’s modifier", "modifier", sign=True, hint="Wisdom, Skill and the rest"
        )
    return joined(
        who,
        own,
        fold(
            view,
            "tasks.supplies",
            "Supplies and situation",
            lambda: [
                form.select("Supplies", "quality", QUALITIES),
                form.stepper("Healer’s situation", "situation", sign=True),
            ],
        ),
    )


def _roll(view: View, patient: Character, plan: Recovery, style: str) -> Markup:
    check = plan.build(view.table, patient)
    label = with_aside(check.heading, check.formula)
    return button(label, act(Roll(plan, (patient.id,), from_builder=True)), f"tall {style}")


def _illness(view: View, patient: Character, plan: Recovery, index: int) -> Markup:
    course = forecasts.illness(own_sheet(patient), index, plan.treatment(view.table))
    roll = _roll(view, patient, plan.but(illness=index), "" if index else "primary")
    if course is None:
        return joined(roll, hint("With this healer, it may never end either way."))
    ends = [("Cured", course.cure), ("Dead", 1 - course.cure)]
    says = f"It ends in a cure {percent(course.cure)} of the time, "
    says += f"and takes {decimal(course.rolls)} rolls on average."
    return joined(
        roll, forecast(view, f"illness.{index}", says, lambda: chance_bars("How it ends", ends))
    )


def _injury(view: View, patient: Character, plan: Recovery) -> Markup:
    sheet = own_sheet(patient)
    ahead = forecasts.injury(sheet, view.table.get(Options), plan.treatment(view.table))
    says = f"A scar {percent(ahead.scar)} of the time, and an infection {percent(ahead.infection)}."
    return joined(
        _roll(view, patient, plan.but(illness=None), "" if sheet.illnesses else "primary"),
        forecast(view, "injury", says, lambda: chance_bars("How it heals", ahead.outcomes)),
    )


def _illnesses(form: Form, sheet: TaskSheet) -> Markup:
    rows = (
        div(
            "item",
            div(
                "inline",
                row.text(f"Illness {at + 1}", "name"),
                form.remover("illnesses", at, illness.name),
            ),
            row.stepper(f"{illness.name} DC", "dc", hint=illness.type),
        )
        for at, illness in enumerate(sheet.illnesses)
        for row in [form.at("illnesses", at)]
    )
    kinds = {
        "Add an infection": Illness("Infection"),
        "Add a curse": Illness("Curse", type="curse"),
    }
    return joined(
        rows, div("chips", (form.adder(label, "illnesses", one) for label, one in kinds.items()))
    )


def recovery(view: View, patient: Character) -> Markup:
    sheet, plan = own_sheet(patient), view.table.get(Recovery)
    if not view.table.find(plan.healer) or plan.healer == patient.id:
        plan = plan.but(healer="", treated=plan.treated and not plan.healer)
    illnesses = card("Illnesses", _illnesses(Form.of(patient).at("sheet"), sheet))
    if sheet.state == "dead" or not (sheet.injuries or sheet.illnesses):
        return joined(slot(), illnesses)
    why_not = plan.but(illness=0 if sheet.illnesses else None).refusal(view.table, patient)
    return joined(
        card(
            "Recovery",
            hint(why_not or "Each roll takes a few days, with food."),
            slot(_healers(view, plan, patient)),
            # Illness comes first, since recovering from injury brings fatigue.
            (_illness(view, patient, plan, index) for index in range(len(sheet.illnesses))),
            _injury(view, patient, plan) if sheet.injuries else "",
        ),
        illnesses,
    )
