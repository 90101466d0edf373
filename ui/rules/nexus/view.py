"""The sheet and the table's options, and this rule set's screens gathered together."""

from engine.codec.convert import encode
from engine.dice.source import with_faces
from engine.nexus.chain import chain_of
from engine.nexus.check import NexusCheck
from engine.nexus.hero import SpendHeroPoint, spent_on
from engine.nexus.plan import NexusPlan
from engine.nexus.sheet import NexusSheet, Options
from engine.phrases import signed
from engine.table.character import Character, sheet_of
from engine.table.entry import Entry
from ui.controls import act, button, card, hint, opens, with_aside
from ui.forms import Form, names
from ui.markup import Markup, div, joined
from ui.rules import RuleView
from ui.rules.nexus import builder, forecasts
from ui.screen import View


def _play(view: View, character: Character, counters: Markup) -> Markup:
    sheet, draft = (
        sheet_of(character, NexusSheet) or NexusSheet(),
        view.table.get(NexusPlan).spent(),
    )
    form = Form.of(character).at("sheet")

    def opening(label: str, aside: str, action: str, field: str) -> Markup:
        plan = draft.with_field("action", action).with_field(field, label)
        return button(with_aside(label, aside), ("routes.open_plan", encode(plan)))

    rolls = [opening(one.name, f"{one.damage} damage", "attack", "weapon") for one in sheet.weapons]
    rolls += [opening(one.name, signed(one.modifier), "check", "skill") for one in sheet.skills]
    defences = ", ".join(f"{one.name} DC {one.dc}" for one in sheet.defences)
    return joined(
        counters,
        card(
            "Points",
            form.stepper("Hero points", "hero_points"),
            form.stepper("Social points", "social_points"),
        ),
        card(
            "Weapons and skills",
            div("chips", rolls) or hint("Add them under Edit."),
            hint(f"Defences: {defences}.") if defences else "",
        ),
    )


def _edit(view: View, character: Character) -> Markup:
    sheet, form = sheet_of(character, NexusSheet) or NexusSheet(), Form.of(character).at("sheet")

    def skill(row: Form) -> Markup:
        name = row.value.name
        return joined(
            row.stepper(f"{name} modifier", "modifier", sign=True),
            row.select(f"{name} rank", "rank", builder.RANK_NAMES),
            row.select(
                f"{name} goes with", "attribute", {"": "No attribute"} | names(sheet.attributes)
            ),
            div("chips", row.switch(f"{name} is primary", "primary")),
        )

    def weapon(row: Form) -> Markup:
        name = row.value.name
        return joined(
            row.stepper(f"{name} damage", "damage"),
            row.stepper(f"{name} threat", "threat", sign=True),
            row.stepper(f"{name} error", "error", sign=True),
            row.select(f"{name} uses", "skill", {"": "No skill"} | names(sheet.skills)),
        )

    return joined(
        card(
            "Attributes",
            form.rows(
                "attributes",
                "attribute",
                lambda row: row.stepper(row.value.name, "value", sign=True),
            ),
        ),
        card("Skills", form.rows("skills", "skill", skill)),
        card("Weapons", form.rows("weapons", "weapon", weapon)),
        card(
            "Defences",
            form.rows("defences", "defence", lambda row: row.stepper(f"{row.value.name} DC", "dc")),
        ),
    )


def _offers(view: View, entries: list[Entry]) -> Markup:
    entry, table = entries[0], view.table
    check, sheet = entry.check, sheet_of(table.find(entry.who), NexusSheet)
    if len(entries) > 1 or not isinstance(check, NexusCheck):
        return joined()
    offers = [builder.carry_on(chain_of(table, entry.who))] if check.action == "setup" else []
    if entry.report.choices:
        spend = opens("rules.nexus.spending.choose", entry.id)
        offers.append(button("Spend" if entry.report.success else "Boon", spend))
    if sheet and sheet.hero_points and not (entry.applied or spent_on(entry)):
        botch = with_faces(check.resolve, entry.faces).botch
        style = "" if entry.report.success else "primary"
        offers.append(
            button(
                with_aside("Hero reroll", sheet.hero_points), act(SpendHeroPoint(entry.id)), style
            )
        )
        offers.append(
            button("Negate botch", act(SpendHeroPoint(entry.id, negate=True)))
            if botch
            else joined()
        )
    return joined(offers)


def _options(view: View) -> Markup:
    form = Form.of(view.table.get(Options))
    return joined(
        form.switch("A boon for every full 5 of a miss, not just one", "many_boons"),
        form.switch("Margin earns criticals even with no threat range", "margin_criticals"),
    )


VIEW = RuleView(builder.builder, _play, _edit, forecasts.forecasts, _offers, _options)
