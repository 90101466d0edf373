"""Backups, and the state of what is stored."""

from engine.phrases import counted
from engine.table.settings import Seat
from ui.controls import button, card, hint, opens, packed, warning
from ui.markup import Markup, div, html, joined
from ui.screen import View
from ui.views.tabs import backup_due
from ui.views.times import day


def reminder(view: View) -> Markup:
    if not backup_due(view):
        return joined()
    return div(
        "banner",
        warning("Your characters have no backup from the last week."),
        div(
            "chips",
            button("Later", ("files.remind_later",), "bare"),
            button("Back up now", ("files.back_up",)),
        ),
    )


def page(view: View) -> Markup:
    from engine.table.backup import MOST_BYTES  # the Party tab's reminder needs none of it

    last, damaged = view.table.get(Seat).backed_up, view.health.set_aside
    return joined(
        card(
            "Backup",
            hint(
                "Everything is kept in this browser alone, which may clear it. Safari does so "
                "after a week without a visit, unless the app is on the home screen."
            ),
            html("<p>Last backup: {}</p>", day(last, view.offset, view.time) if last else "never"),
            div(
                "chips",
                button("Save a backup", ("files.back_up",), "primary"),
                html(
                    '<label class="btn">Restore from a file<input class="unseen" type="file" '
                    'data-file="{}" data-most="{}"></label>',
                    packed(("files.chosen",)),
                    MOST_BYTES,
                ),
            ),
        ),
        card(
            "Damaged data",
            hint(f"{counted(damaged, 'damaged record')} set aside, exactly as found."),
            div(
                "chips",
                button("Save as a file", ("files.save_damaged",)),
                button("Discard", opens("restoring.discard"), "danger"),
            ),
        )
        if damaged
        else "",
    )
