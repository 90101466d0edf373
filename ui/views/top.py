"""The header, and the warnings that last."""

from functools import lru_cache

from engine.table.party import Switch
from engine.table.settings import Seat
from ui.controls import act, button, chip, icon_button, warning
from ui.forms import Form
from ui.markup import Markup, div, html, joined
from ui.screen import View

_UNSAVED = {
    "full": "Storage is full, so the latest changes are not saved.",
    "blocked": "Storage is blocked, so nothing is being saved.",
    "newer": "The data here is from a newer version, and is left untouched. Nothing is saved.",
}


@lru_cache(maxsize=4)
def _seats(names: tuple[tuple[str, str], ...], active: str) -> Markup:
    chips = [chip(name, act(Switch(who)), who == active) for who, name in (*names, ("", "No one"))]
    return html('<div id="seats" role="group" aria-label="Who rolls">{}</div>', chips)


def header(view: View) -> Markup:
    table, active = view.table, view.table.active
    names = tuple((one.id, one.name) for one in table.characters)
    return html(
        '<header id="top"><h1 class="{}"><svg aria-hidden="true"><use href="#d-20"/></svg>'
        "Tableside</h1>{}{}{}{}</header>",
        "yields" if names else "",
        _seats(names, active.id if active else "") if names else "",
        Form.of(table.get(Seat)).switch(html("<span>Real dice</span>"), "real_dice"),
        # Redo comes and goes on the inner side, so that Undo stays under the thumb.
        icon_button("redo", "Redo", ("actions.redo",), id="redo") if view.redo else "",
        icon_button("undo", "Undo", ("actions.undo",), id="undo", aria_disabled=not view.undo),
    )


def warnings(view: View) -> Markup:
    health, found = view.health, joined()
    if health.unsaved:
        back_up = button("Back up", ("files.back_up",))
        found = div("banner", warning(_UNSAVED[health.unsaved]), back_up)
    if health.newly_damaged:
        text = "Some stored data was damaged. It is set aside, and what could be read is back."
        found = joined(
            found, div("banner", warning(text), button("See", ("files.acknowledge_damage",)))
        )
    return html('<div id="warnings" aria-live="assertive">{}</div>', found)
