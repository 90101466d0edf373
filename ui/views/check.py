"""The Check tab: a rule set's builder, its odds, and the bar that rolls it."""

from engine.checks.check import Check
from engine.checks.odds import chance, has_verdict
from engine.codec.convert import encode
from engine.phrases import percent
from engine.registry import RULE_SETS, rule_set
from engine.table.party import OpenBuilder
from engine.table.plan import Plan
from engine.table.rolling import Roll
from engine.table.settings import Seat
from engine.table.state import Table
from ui.controls import act, button, card, chip, icon, opens, warning
from ui.markup import Markup, div, html, joined, slot
from ui.rules import rule_view
from ui.screen import View
from ui.views import odds, result


def _plan(table: Table) -> Plan:
    return table.get(type(rule_set(table.get(Seat).builder).plan))


def roll_action(table: Table) -> Roll:
    plan = _plan(table)
    player = table.player(plan.rules)
    return Roll(plan, (player.id,) if player else (), from_builder=True)


def odds_card(view: View, check: Check, *more: object) -> Markup:
    return card(
        "Odds",
        html('<p class="arithmetic">{}</p>', check.formula),
        result.lines(check.lines),
        warning(check.warning) if check.warning else "",
        odds.outcome_bars(check) if has_verdict(check) else "",
        *more,
    )


def pane(view: View) -> Markup:
    table, plan = view.table, _plan(view.table)
    player, rules = table.player(plan.rules), rule_view(plan.rules)
    check, data = plan.build(table, player), encode(plan)
    builders = (
        chip(name.title(), act(OpenBuilder(name)), name == plan.rules) for name in RULE_SETS
    )
    refusal = plan.refusal(table, player)
    several = len(table.party(plan.rules)) > 1
    return joined(
        html('<div class="segments" role="group" aria-label="Rule set">{}</div>', builders),
        slot(warning(refusal) if refusal else ""),
        rules.builder(view, plan, player),
        odds_card(view, check, rules.forecasts(view, check), odds.across_dcs(view, check)),
        div(
            "chips",
            button([icon("star"), "Save"], opens("saving.save", data)),
            button([icon("share"), "Share"], opens("sharing.request", data)),
            button([icon("party"), "Roll for several"], opens("party.several")) if several else "",
        ),
    )


def roll_bar(view: View) -> Markup:
    plan = _plan(view.table)
    check = plan.build(view.table, view.table.player(plan.rules))
    share = percent(chance(check)) if has_verdict(check) else ""
    return html(
        '<p class="chance">{}</p><p class="formula"><b>{}</b> <span>{}</span></p>{}',
        html('<span class="unseen">Chance </span>{}', share) if share else "",
        check.heading,
        "Impossible: " + check.formula if share == "0%" else check.formula,
        button(
            "Roll",
            act(roll_action(view.table)),
            "primary",
            id="roll-check",
            aria_label="Roll check",
        ),
    )
