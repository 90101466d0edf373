"""The roll builder, with the chain of setups that leads to an attack."""

from engine.nexus.chain import Chain, chain_of
from engine.nexus.plan import NexusPlan
from engine.nexus.sheet import NexusSheet
from engine.nexus.tables import ACTIONS, CRITICALS, RANKS, SETUP_BONUS
from engine.phrases import counted, listed, signed
from engine.table.character import Character, sheet_of
from ui.controls import button, card, fold, hint, warning, with_aside
from ui.forms import Form
from ui.markup import Markup, div, joined, slot
from ui.screen import View

RANK_NAMES = {rank: rank.title() for rank in RANKS}
_ACTIONS = {action: action.title() for action in ACTIONS}


def carry_on(chain: Chain) -> Markup:
    message = Form.of(chain).message("put", "broken", False)
    return button("GM lets it go on", message) if chain.broken else joined()


def _chain(view: View, chain: Chain) -> Markup:
    form = Form.of(chain)
    if chain.broken:
        return joined(warning("A miss ended the chain."), carry_on(chain))
    banked = [
        counted(n, noun) for n, noun in ((chain.criticals, "critical"), (chain.boons, "boon")) if n
    ]
    label = f"Chain: {counted(chain.setups, 'setup')}, +{SETUP_BONUS * chain.setups}"
    return fold(
        view,
        "nexus.chain",
        label + (f", {listed(banked)} banked" if banked else "")
        if chain.live
        else "Chain: no setups yet",
        lambda: [
            form.stepper("Setups", "setups", hint=f"+{SETUP_BONUS} each"),
            form.stepper("Banked criticals", "criticals", hint="Step down to spend one now"),
            form.stepper("Banked boons", "boons", hint="Won when they miss you"),
            hint(f"A critical can buy {listed(CRITICALS, 'or')}."),
        ],
    )


def _difficulty(view: View, form: Form, plan: NexusPlan, character: Character | None) -> Markup:
    table, defence = view.table, plan.defended_by(view.table)
    sheets = (
        {one: sheet_of(one, NexusSheet) for one in table.party("nexus")} if plan.fighting else {}
    )
    targets = {
        one.id: one.name
        for one, sheet in sheets.items()
        if sheet and sheet.defences and (one is not character or one.id == plan.target)
    }
    parts = (
        [form.chips("Against", "target", {"": "A DC"} | targets, plan.target if defence else "")]
        if targets
        else []
    )
    if defence and (sheet := sheets[table.character(plan.target)]):
        defences = {one.name: with_aside(one.name, f"DC {one.dc}") for one in sheet.defences}
        parts.append(form.chips("Defence", "defence", defences, defence.name))
    elif not plan.open:
        parts.append(form.stepper("DC", "dc"))
    return joined(parts)


def _own(form: Form, plan: NexusPlan, sheet: NexusSheet | None) -> Markup:
    if not sheet:
        return joined(
            form.stepper("Attribute and skill", "modifier", sign=True),
            form.chips("Skill rank", "rank", RANK_NAMES),
        )
    weapon, skill, attribute = plan.picks(sheet)
    lists = (
        (
            "weapon",
            weapon,
            {w.name: with_aside(w.name, str(w.damage)) for w in sheet.weapons if plan.fighting},
        ),
        ("skill", skill, {s.name: with_aside(s.name, signed(s.modifier)) for s in sheet.skills}),
        (
            "attribute",
            attribute,
            {a.name: with_aside(a.name, signed(a.value)) for a in sheet.attributes},
        ),
    )
    return joined(
        form.chips(field.title(), field, options | {"": "None"}, chosen.name if chosen else "")
        for field, chosen, options in lists
        if options
    ) or hint("Add attributes, skills and weapons under Party, then Edit.")


def builder(view: View, plan: NexusPlan, character: Character | None) -> Markup:
    form, sheet = Form.of(plan), sheet_of(character, NexusSheet)
    armed = sheet and plan.picks(sheet)[0]
    damages = plan.action == "trap" or (plan.action == "attack" and not armed)
    chain = chain_of(view.table, character.id if character else "")

    def ranges() -> list[Markup]:
        return [
            form.stepper("Threat", "threat", sign=True, hint="Widens the threat range"),
            form.stepper("Error", "error", sign=True, hint="Widens the botch range"),
        ]

    return joined(
        form.chips("Action", "action", _ACTIONS, style="tiles"),
        card(
            "",
            slot(
                _difficulty(view, form, plan, character)
                or hint("The DC can be added after the roll.")
            ),
            form.stepper("Bonus or penalty", "bonus", sign=True, hint="For this roll only"),
            form.stepper("Base damage", "damage") if damages else "",
            _chain(view, chain) if plan.fighting else "",
            div("chips", form.switch("Secret DC", "open")),
        ),
        card(
            character.name if character else "You",
            _own(form, plan, sheet),
            fold(view, "nexus.ranges", plan.build(view.table, character).ranges, ranges),
        ),
    )
