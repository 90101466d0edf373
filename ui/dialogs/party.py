"""A new character, and one check for several."""

from engine.checks.odds import chance, has_verdict
from engine.codec.convert import encode
from engine.phrases import percent
from engine.registry import RULE_SETS
from engine.table.party import Create
from engine.table.settings import Seat
from ui.controls import act, button, chip, group, hint, remember, text_form, with_aside
from ui.markup import Markup, div, joined
from ui.screen import View
from ui.views.check import roll_action
from ui.views.party import samples


def new(view: View) -> tuple[str, Markup]:
    rules = view.recall("dialog.rules", view.table.get(Seat).builder)
    choices = (
        chip(title, remember("dialog.rules", name), name == rules)
        for name, title in RULE_SETS.items()
    )
    message = "actions.and_go", encode(Create("?", rules)), "party", "edit"
    return "New character", joined(
        group("Rule set", choices, style="tiles"),
        text_form("Name", message, "Create", autofocus=""),
        samples() if view.table.characters else "",
    )


def several(view: View) -> tuple[str, Markup]:
    table, roll = view.table, roll_action(view.table)
    chips, chosen = [], []
    for one in table.party(roll.plan.rules):
        check, barred = roll.plan.build(table, one), roll.plan.refusal(table, one)
        # Whoever cannot act starts left out, and everyone else starts in.
        rolls = bool(view.recall(f"dialog.{one.id}")) == bool(barred)
        aside = "cannot act" if barred else percent(chance(check)) if has_verdict(check) else ""
        chips.append(
            chip(with_aside(one.name, aside), ("screen.flip", f"dialog.{one.id}"), rolls, "tick")
        )
        chosen += [one.id] if rolls else []
    return "Roll for several", joined(
        hint(roll.plan.build(table, None).heading),
        div("options", chips),
        button(f"Roll for {len(chosen)}", act(roll.but(who=tuple(chosen))), "primary")
        if chosen
        else hint("Choose who rolls."),
    )
