"""What a link brought. Looking at it changes nothing."""

from collections.abc import Iterator

from engine.codec.convert import encode
from engine.codec.data import Data
from engine.dice.source import die_name
from engine.errors import TablesideError
from engine.phrases import listed, number, sentence
from engine.registry import RULE_SETS
from engine.table.amending import judged
from engine.table.character import Named
from engine.table.links import Handover, Shared
from engine.table.party import Adopt
from ui.controls import button, fold, hint, warning
from ui.dialogs.entries import dc_picker
from ui.markup import Markup, div, html, joined
from ui.screen import View
from ui.views import dice, result


def _never(die: range) -> int:
    raise TablesideError(f"That needs a {die_name(die)} which was not thrown. Ask them for it.")


def shared(view: View, link: Shared) -> tuple[str, Markup]:
    entry, dc, problem = link.entry, view.recall("dialog.dc"), joined()
    if dc is not None:
        try:
            entry = judged(entry, dc, _never).but(marks=(*entry.marks, "Judged here"))
        except TablesideError as error:
            problem = warning(str(error))
    picker = dc_picker(entry.check, ("screen.number", "dialog.dc", -999, 9999))
    card = result.single(entry, dice.tray(entry.report.dice, 200))
    return "Shared result", joined(
        html('<div aria-live="polite"><div class="result">{}</div>{}</div>', card, problem),
        hint("The sums were redone here from the faces that the sender shared."),
        fold(view, "dialog.judge", "Judge it against a DC", lambda: picker)
        if entry.check.takes_dc
        else "",
    )


def _facts(data: Data) -> Iterator[tuple[str, str]]:
    """Whatever differs from a blank sheet, in any rule set."""
    for field in data.field_types:
        value, label = getattr(data, field), sentence(field.replace("_", " "))
        if field in ("id", "name") or value == data.field_defaults.get(field):
            continue
        if isinstance(value, Data):
            yield from _facts(value)
        elif type(value) is tuple:
            names = [item.name for item in value if isinstance(item, Named)]
            yield label, listed(names) or str(len(value))
        else:
            yield label, number(value) if isinstance(value, int) else value[:300]


def handover(view: View, link: Handover) -> tuple[str, Markup]:
    character = link.character
    facts = (html("<div><dt>{}</dt><dd>{}</dd></div>", *fact) for fact in _facts(character))
    adopt = "actions.and_go", encode(Adopt(character)), "party", "sheet"
    return "Shared character", joined(
        html("<h3>{} <small>{}</small></h3>", character.name, RULE_SETS[character.sheet.rules]),
        html('<dl class="facts">{}</dl>', facts),
        div(
            "chips",
            button("Add to the party", adopt, "primary"),
            button("No thanks", ("screen.close_dialog",)),
        ),
    )
