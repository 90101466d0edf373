"""Saved rolls."""

from typing import Any

from engine.codec.convert import decode, encode
from engine.table.character import Character
from engine.table.plan import Plan
from engine.table.saving import Save
from engine.table.settings import Shelf
from ui.controls import button, card, hint, text_form
from ui.forms import Form
from ui.markup import Markup, div, joined
from ui.screen import View


def save(view: View, data: dict[str, Any]) -> tuple[str, Markup]:
    plan = decode(Plan, data)
    owner = view.table.player(plan.rules)
    action = encode(Save("?", plan, owner.id if owner else ""))
    name = plan.build(view.table, owner).heading[:60]
    return "Save this roll", joined(
        hint(
            f"It stays with {owner.name}, and follows the sheet." if owner else "Anyone can use it."
        ),
        text_form("Save as", ("actions.and_go", action, "", ""), "Save", value=name, autofocus=""),
    )


def _owned(owner: Character | Shelf, title: str) -> Markup:
    form = Form.of(owner)
    rows = [
        div(
            "inline",
            form.at("saved", index).text(f"{title}: saved roll {index + 1}", "name"),
            button("Open", ("routes.open_plan", encode(one.plan)), aria_label=f"Open {one.name}"),
            form.remover("saved", index, one.name),
        )
        for index, one in enumerate(owner.saved)
    ]
    return card(title, rows) if rows else joined()


def manage(view: View) -> tuple[str, Markup]:
    active = view.table.active
    return "Saved rolls", joined(
        _owned(active, active.name) if active else "",
        _owned(view.table.get(Shelf), "Everyone"),
        hint("To change one, open it, and save it again under the same name."),
    )
