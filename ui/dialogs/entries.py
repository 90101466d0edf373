"""A roll from the log, and what can still be done with it."""

from engine.checks.check import Check
from engine.checks.notation import DiceCheck
from engine.codec.convert import encode
from engine.phrases import listed, number
from engine.table.amending import Judge, RerollDie, ToCounter
from engine.table.entry import Entry
from ui.controls import Message, act, button, chip, group, hint, icon, opens, remember, text_form
from ui.forms import Form
from ui.markup import Markup, div, html, joined
from ui.screen import View
from ui.views import dice, result, stage

_MOST_DICE = 200
_WAYS = {"take": "Take away", "add": "Add", "set": "Set to"}


def dc_picker(check: Check, message: Message) -> Markup:
    """The DC is sent as the message's last argument."""
    if named := check.named_dcs():
        return div("chips", (button(label, (*message, dc)) for label, dc in named.items()))
    return joined(
        div("grid", (button(str(dc), (*message, dc)) for dc in range(6, 26))),
        text_form("Another DC", message, "Judge", 10, inputmode="numeric"),
    )


def judge(view: View, entry_id: str) -> tuple[str, Markup]:
    entry = view.table.entry(entry_id)
    picker = dc_picker(entry.check, ("actions.numbered", encode(Judge(entry.id, 0)), "dc"))
    return "What was the DC?", joined(hint(str(entry.report)), picker)


def to_counter(view: View, entry_id: str) -> tuple[str, Markup]:
    table, entry = view.table, view.table.entry(entry_id)
    report, way = entry.report, view.recall("dialog.way", "take")
    amount = report.total if report.damage is None else report.damage
    # The likeliest first: the target of an attack, or else whoever rolled.
    likeliest = getattr(entry.plan, "target", "") or entry.who
    groups = [
        group(
            one.name,
            (
                button(
                    f"{counter.name} {number(counter.value)}",
                    act(ToCounter(entry.id, one.id, at, way)),
                )
                for at, counter in enumerate(one.counters)
            ),
        )
        for one in sorted(table.characters, key=lambda one: one.id != likeliest)
    ]
    ways = (chip(label, remember("dialog.way", key), key == way) for key, label in _WAYS.items())
    return f"Apply {number(amount)} to a counter", joined(div("segments", ways), groups)


def _rerollable(entry: Entry) -> Markup:
    reroll = html('<span class="unseen">Reroll </span>')
    buttons = (
        button([reroll, dice.thrown(die)], act(RerollDie(entry.id, die.slot)), "bare square")
        for die in entry.report.dice[:_MOST_DICE]
    )
    return div("tray", buttons)


def details(view: View, entry_id: str) -> tuple[str, Markup]:
    table, entry = view.table, view.table.entry(entry_id)
    report, plan, form = entry.report, entry.plan, Form.of(entry)
    if entry.damaged:
        return report.title, hint(report.arithmetic)
    open_to_change = not (entry.applied or (plan and plan.procedure))
    plain = isinstance(entry.check, DiceCheck)
    pool = plain and open_to_change and len(report.dice) > 1
    again = stage.again(table, [entry])
    judging = "Add DC" if report.success is None else "Change DC"
    offered = (
        again and button([icon("again"), "Roll again"], act(again)),
        open_to_change
        and entry.check.takes_dc
        and button(judging, opens("entries.judge", entry.id)),
        any(one.counters for one in table.characters)
        and button("Apply to a counter", opens("entries.to_counter", entry.id)),
        plain
        and button([icon("chart"), "Odds"], opens("odds.chart", entry.check.heading, report.total)),
        button([icon("share"), "Share"], opens("sharing.result", entry.id)),
        plan
        and not plan.procedure
        and button([icon("star"), "Save"], opens("saving.save", encode(plan))),
    )
    tray = _rerollable(entry) if pool else dice.tray(report.dice, _MOST_DICE)
    return "Details", joined(
        html('<div class="result">{}</div>', result.single(entry, tray)),
        hint("Tap a die to reroll it alone.") if pool else "",
        div("chips", offered),
        hint(f"To spend on {listed(report.choices, 'or')}.") if report.choices else "",
        form.text("Note", "note"),
    )
