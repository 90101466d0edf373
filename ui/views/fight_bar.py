"""The bar that runs a fight's turn, and the header's way back to it."""

from engine.fight import harm
from engine.fight.attacks import attack_in, had_extras, repeatable
from engine.fight.contract import Aim, combat
from engine.fight.initiative import InitiativePlan
from engine.fight.order import Fight, fight_at, opposed
from engine.fight.turns import NextTurn, PreviousTurn, RollInitiative
from engine.rules import rule_set
from engine.table.character import Character
from engine.table.state import Table
from ui.controls import button, hint, icon, icon_button, numbered
from ui.markup import Markup, div, html, joined
from ui.screen import View
from ui.views import blows
from ui.views import combatants as parts
from ui.views.stage import shown, shown_attack
from ui.wiring import act, dialogs, do, handlers, opens, then_close

_PREVIOUS = icon_button("back", "Previous turn", act(PreviousTurn()))
_NEXT = button(["Next turn", icon("on")], act(NextTurn()), "primary", id="next-turn")


def repeat_on_offer(view: View, one: Character) -> Aim | None:
    """It gives up its place to a hit that has not been dealt."""
    return None if _undealt(view) else repeatable(view.table, one)


def _again(table: Table, one: Character) -> Markup:
    if not ((aim := repeatable(table, one)) and (attack := attack_in(one, aim))):
        return joined()
    target, foreseen = table.character(aim.target), blows.foreseen(table, one, aim)
    notes = [] if opposed(one, target) else ["same side"]
    if had_extras(table, one, aim):
        notes.append("no extras")
    # A phone has room for two things, so the chance to down gives way first.
    odds = " · ".join([*notes, *blows.chances(foreseen)][:2])
    aimed = html("<span>{} </span>→ <span>{}</span>", attack.name, numbered(target.name))
    return button(
        parts.two_lines(aimed, odds),
        blows.strike(one, aim),
        "strike repeat aimed",
        aria_label=f"Again: {attack.name} → {target.name} {odds}",
    )


def _undealt(view: View) -> Markup:
    """The way back to a hit whose result has closed, or given way to another."""
    if not (found := harm.undealt(view.table)):
        return joined()
    hit, target = found
    if view.screen.shows_result and shown_attack(view) == hit:
        return joined()
    words = parts.two_lines(numbered(target.name), "hit, not dealt yet")
    return button(words, do(handlers.screen.open_result, hit.id), "strike repeat undealt")


def _unrevealed(view: View) -> Markup:
    """The way back to the latest roll, if it is hidden and not on show."""
    log = view.table.log
    if not (log and (latest := log[-1]).secret):
        return joined()
    if view.screen.shows_result and latest in shown(view):
        return joined()
    words = parts.two_lines("Hidden roll", "not revealed yet")
    return button(words, do(handlers.screen.open_result, latest.id), "strike repeat undealt")


def _shortcut(view: View, one: Character | None) -> Markup:
    return _undealt(view) or _unrevealed(view) or (_again(view.table, one) if one else joined())


def _beginning(fight: Fight) -> Markup:
    surprise = fight.game and rule_set(fight.game) and combat(fight.game).has_surprise_roll
    begin = then_close(act(RollInitiative()))
    return div(
        "turn",
        button("Roll surprise", then_close(act(RollInitiative(True)))) if surprise else "",
        html('<p class="whose"></p>'),
        icon_button(
            "share", "Ask for initiative", opens(dialogs.asking.request, InitiativePlan(fight.game))
        )
        if fight.game
        else "",
        button("Roll initiative", begin, "primary", aria_disabled=not fight.places or None),
    )


def bar(view: View) -> Markup:
    """Its buttons keep their places from one turn to the next."""
    table, fight = view.table, view.table.get(Fight)
    if not fight.round:
        hidden = _unrevealed(view)
        return joined(div("doing", hidden) if hidden else "", _beginning(fight_at(table)))
    one = table.find(fight.turn)
    owed, doing = joined(), hint("It is nobody’s turn.")
    if one:
        owed, doing = parts.owed_button(table, one), parts.kept(parts.attack_buttons, one)
    name = numbered(one.name) if one else "Nobody"
    whose = html("<small>Round {} </small><b>{}</b>", fight.round, name)
    return joined(
        html(
            '<div class="doing" role="group" aria-label="This turn"><div id="{}">{}</div>{}</div>',
            # A new id makes a new element, which is scrolled to its start.
            f"{'owing' if owed else 'doing'}-{fight.turn}",
            [owed, doing],
            _shortcut(view, one),
        ),
        div(
            "turn",
            _PREVIOUS,
            html('<p class="whose" aria-live="polite" aria-atomic="true">{}</p>', whose),
            _NEXT,
        ),
    )


def reminder(table: Table) -> Markup:
    """For the header: whose turn it is, as the way back to the fight."""
    fight = table.get(Fight)
    one = table.find(fight.turn)
    return html(
        '<a id="to-fight" href="#/party/fight" title="Go to the fight">{}<span>'
        "<small>Round {} </small><b>{}</b></span></a>",
        icon("fight"),
        fight.round,
        numbered(one.name, "’s turn") if one else "Nobody’s turn",
    )
