"""Where the latest result is shown and announced, with what can be done about it."""

from engine.registry import RULE_SETS
from engine.table.entry import Entry
from engine.table.plan import DicePlan
from engine.table.rolling import Roll
from engine.table.state import Table
from ui.controls import act, button, icon, icon_button, opens
from ui.markup import Markup, div, html, joined
from ui.screen import View
from ui.views import dice, result

_MOST_DICE = 12


def shown(view: View) -> list[Entry]:
    """One entry, or all those that were rolled together."""
    log = view.table.log
    entry = view.table.find_entry(view.screen.shown) or (log[-1] if log else None)
    return view.table.rolled_with(entry) if entry else []


def again(table: Table, entries: list[Entry]) -> Roll | None:
    plan, who = entries[0].plan, tuple(entry.who for entry in entries if table.find(entry.who))
    # Someone who has no sheet here, such as a foe, cannot be rolled for again.
    if not plan or plan.procedure or any(one.name and one.who not in who for one in entries):
        return None
    return Roll(plan if entries[0].title else plan.spent(), who, entries[0].title)


def due_button(table: Table, who: str, named: bool = False) -> Markup:
    character = table.find(who)
    offer = character.sheet.due(table) if character else None
    if not (character and offer):
        return joined()
    label = f"{character.name} · {offer.label}" if named else offer.label
    return button(label, act(Roll(offer.plan, (who,))), "primary")


def _in_builder(table: Table, roll: Roll) -> bool:
    return table.records.get(roll.plan.key) == roll.plan


def _offers(view: View, entries: list[Entry]) -> Markup:
    entry, table = entries[-1], view.table
    if entry.damaged:
        return joined()
    report, alone, repeat = entry.report, len(entries) == 1, again(table, entries)
    if repeat and alone and view.screen.panes == ("check",) and _in_builder(table, repeat):
        repeat = None  # the builder's own button is just below
    own = joined()
    if entry.check.rules in RULE_SETS:
        from ui.rules import rule_view  # a plain roll needs none of a rule set's screens

        own = rule_view(entry.check.rules).offers(view, entries)
    # A rule set's own offers get the room. Whatever gives way to them is under Details.
    word = "" if own else html("<span>Again</span>")
    open_dc = report.success is None and entry.check.takes_dc and not entry.applied
    plain = isinstance(entry.plan, DicePlan)
    counters = any(one.counters for one in table.characters)
    applies = alone and counters and not entry.applied and (report.damage or plain)
    return joined(
        own or (due_button(table, entry.who) if alone else ""),
        button([icon("again"), word], act(repeat), "again", aria_label="Roll again")
        if repeat
        else "",
        button("Add DC", opens("entries.judge", entry.id)) if open_dc and not plain else "",
        button("Apply", opens("entries.to_counter", entry.id)) if applies else "",
        div("tools", _tools(entry, plain, bool(own)) if alone else ""),
    )


def _tools(entry: Entry, plain: bool, crowded: bool) -> Markup:
    chart = opens("odds.chart", entry.check.heading, entry.report.total)
    return joined(
        icon_button("chart", "Where it fell", chart) if plain else "",
        "" if crowded else icon_button("share", "Share result", opens("sharing.result", entry.id)),
        icon_button("dots", "Details", opens("entries.details", entry.id)),
    )


def _awaited(view: View) -> Markup:
    """A roll that an address has put in the field."""
    notation = view.table.get(DicePlan).notation
    throw = button("Throw it", ("pad.roll", notation), "primary")
    return div("welcome", html("<p>Ready to throw</p><p><b>{}</b></p>", notation), throw)


def _welcome(view: View) -> Markup:
    party = '<p>Playing a character? <a href="#/party">Start with a sample.</a></p>'
    return div(
        "welcome",
        div("tray", dice.shape(6, "6"), dice.shape(20, "20"), dice.shape(12, "12")),
        html("<p><b>Tap a die to roll it.</b></p>"),
        "" if view.table.characters else Markup(party),
    )


def stage(view: View) -> Markup:
    screen, entries = view.screen, shown(view)
    at_home = "roll" in screen.panes
    visible = at_home or (screen.result_open and bool(entries))
    awaited = view.recall("awaited") == (screen.showings, view.table.get(DicePlan))
    inside = after = joined()
    if awaited and at_home:
        after = _awaited(view)
    elif entries:
        entry = entries[-1]
        tray = dice.tray(entry.report.dice, _MOST_DICE)
        # A new id makes a new element, which is announced and animated even if it reads the same.
        inside = html(
            '<div class="result" id="result-{0}" data-entry="{1}-{0}">{2}</div>',
            screen.showings,
            entry.id,
            result.single(entry, tray) if len(entries) == 1 else result.several(entries),
        )
        after = div("offers", _offers(view, entries)) if visible else after
    elif at_home:
        after = _welcome(view)
    closer = icon_button("close", "Hide result", ("screen.close_result",))
    return html(
        '<section id="stage" class="{}" aria-label="Result" tabindex="-1">'
        '<div id="status" role="status"{}>{}</div>{}{}</section>',
        "home" if at_home else "sheet" if visible else "unseen",
        Markup(' tabindex="0"') if visible and inside else "",
        inside,
        after,
        div("closer", closer) if visible and not at_home else "",
    )
