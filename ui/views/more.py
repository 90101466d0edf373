"""The More tab: the rules reference, options, backups and pasted links."""

from engine.registry import RULE_SETS
from engine.table.settings import Settings
from ui.controls import button, card, hint, opens, page_of, pages, text_form
from ui.forms import Form
from ui.markup import Markup, div, html, joined, slot
from ui.rules import rule_view
from ui.screen import View
from ui.views import backup, reference


def _options(view: View) -> Markup:
    form = Form.of(view.table.get(Settings))
    tables = ((title, rule_view(name).options(view)) for name, title in RULE_SETS.items())
    return joined(
        card(
            "This device",
            div(
                "options",
                form.switch("Keep the screen awake", "keep_awake"),
                form.switch("Vibrate on a roll", "vibrate"),
                form.switch("Keyboard shortcuts", "shortcuts"),
            ),
            hint("iPhones do not let a web page vibrate."),
            button("List the shortcuts", opens("help.shortcuts"), "bare"),
        ),
        (card(title, div("options", options)) for title, options in tables if options),
        hint(html('Tableside is free software. <a href="licences/README.txt">Licences</a>')),
    )


def _link(view: View) -> Markup:
    return card(
        "Open a link",
        hint("Links from other apps open in the browser, not on the home screen. Paste one here."),
        text_form("Paste a link", ("routes.paste",), "Open", 100_000, autocapitalize="off"),
    )


_PAGES = {"rules": reference.page, "options": _options, "backup": backup.page, "link": _link}


def page_names() -> list[str]:
    return list(_PAGES)


def pane(view: View) -> Markup:
    page = page_of(view, "more", _PAGES)
    names = {name: name.title() for name in _PAGES}
    return joined(pages("more", names, page), slot(backup.reminder(view)), _PAGES[page](view))
