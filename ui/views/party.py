"""The Party tab: the active character's sheet, the roster, and each rule set's own page."""

from collections.abc import Iterator

from engine.phrases import number
from engine.registry import RULE_SETS
from engine.table.character import Character
from engine.table.party import AddSample, Delete, Duplicate, Switch
from ui.controls import Message, act, button, card, hint, icon, opens, page_of, pages
from ui.forms import Form
from ui.markup import Markup, div, html, joined
from ui.rules import rule_view
from ui.screen import View
from ui.views.backup import reminder
from ui.views.charts import bar
from ui.views.roll import saved_buttons


def to_sheet(message: Message, page: str = "sheet") -> Message:
    """The same action, and then a page of this tab."""
    return "actions.and_go", message[1], "party", page


def samples() -> Markup:
    buttons = (button(title, to_sheet(act(AddSample(name)))) for name, title in RULE_SETS.items())
    return card("Try a sample character", div("tiles", buttons))


def _roster(view: View) -> Markup:
    rows = (
        button(
            html("<b>{}</b> <small>{}</small>", one.name, _standing(one)),
            to_sheet(act(Switch(one.id))),
            "row",
            aria_current=True if one is view.table.active else None,
        )
        for one in view.table.characters
    )
    return div("roster", rows)


def _standing(character: Character) -> str:
    sheet = character.sheet
    counters = (f"{one.name} {number(one.value)}" for one in character.counters[:1])
    return " · ".join(filter(None, (RULE_SETS[sheet.rules], sheet.summary, *counters)))


def _counters(character: Character) -> Markup:
    rows = []
    for index, counter in enumerate(character.counters):
        form, most = Form.of(character).at("counters", index), counter.maximum
        gauge = [f"of {most}", bar(max(counter.value, 0) / most)] if most else ""
        rows.append(form.stepper(counter.name, "value", hint=gauge))
    return card("Counters", rows or hint("Add hit points, ammunition or spell points under Edit."))


def _sheet(view: View, character: Character) -> Markup:
    saved = saved_buttons(character.saved, character)
    return joined(
        rule_view(character.sheet.rules).play(view, character, _counters(character)),
        card("Saved rolls", div("chips", saved) or hint("Save a roll or a check with its star.")),
        card("Notes", Form.of(character).long_text("Notes", "notes")),
    )


def _edit(view: View, character: Character) -> Markup:
    form = Form.of(character)

    def counter(row: Form) -> Markup:
        value, name = row.value.value, row.value.name
        start = max(value, 0) if row.value.maximum is None else None
        most = row.stepper(f"{name} maximum", "maximum", hint="Blank for none")
        if start is not None:
            most = button("Give it a maximum", row.message("put", "maximum", start or 10), "bare")
        return joined(row.stepper(name, "value"), most)

    return joined(
        card("Called", form.text("Called", "name")),
        rule_view(character.sheet.rules).edit(view, character),
        card("Counters", form.rows("counters", "counter", counter)),
        div(
            "chips",
            button([icon("share"), "Hand over"], opens("sharing.character", character.id)),
            button("Duplicate", act(Duplicate(character.id))),
            button("Delete", to_sheet(act(Delete(character.id))), "danger"),
        ),
    )


def page_names() -> Iterator[str]:
    """One at a time, so that a rule set's screens are loaded only if it comes to them."""
    yield from ("sheet", "edit", "all")
    yield from (rule_view(name).page for name in RULE_SETS)


def pane(view: View) -> Markup:
    table, active = view.table, view.table.active
    new = button("New character", opens("party.new"), "" if table.characters else "primary")
    if not table.characters:
        pitch = "A character fills in every check, and their trackers follow each roll."
        return joined(div("empty", html("<h3>No one here yet</h3>"), hint(pitch), new), samples())
    present = {one.sheet.rules for one in table.characters}
    tools = {rule_view(name).page: name for name in RULE_SETS if name in present}
    tools.pop("", None)
    names = {page: page.title() for page in (*(("sheet", "edit") if active else ()), "all", *tools)}
    page = page_of(view, "party", names)
    if page in tools:
        title, body = (
            [page.title(), html("<small>{}</small>", RULE_SETS[tools[page]])],
            rule_view(tools[page]).tools(view),
        )
    elif active and page != "all":
        title = [active.name, html("<small>{}</small>", _standing(active))]
        body = (_sheet if page == "sheet" else _edit)(view, active)
    else:
        title, body = ["The party"], _roster(view)
    heading = div(
        "heading", html('<h3 class="{}">{}</h3>', "long" * (len(title[0]) > 16), title), new
    )
    return joined(pages("party", names, page), heading, body, reminder(view))
