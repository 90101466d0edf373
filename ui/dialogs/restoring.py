"""A backup, before anything is done with it."""

from engine.phrases import counted, listed
from engine.table.backup import Backup
from engine.table.state import MOST_ENTRIES, Table
from ui.controls import button, hint, warning
from ui.markup import Markup, div, html, joined
from ui.screen import View
from ui.views.times import date


def _contents(table: Table) -> str:
    return f"{counted(len(table.characters), 'character')} and {counted(len(table.log), 'roll')}"


def preview(view: View, backup: Backup) -> tuple[str, Markup]:
    theirs, ours = backup.table, view.table
    excess = len({entry.id for entry in ours.log + theirs.log}) - MOST_ENTRIES
    dropped = f"The log keeps {MOST_ENTRIES} rolls, so merging drops the oldest {excess}."
    return "Restore this backup?", joined(
        html("<p>Saved on {}, with {}.</p>", date(backup.saved, view.offset), _contents(theirs)),
        html('<p class="quote">{}</p>', listed(one.name for one in theirs.characters))
        if theirs.characters
        else "",
        hint("Merge keeps all that is here. A character who differs in the two is kept twice."),
        hint(f"Replace first removes the {_contents(ours)} that are here. Both can be undone."),
        warning(dropped) if excess > 0 else "",
        div(
            "pairs",
            button("Merge", ("files.restore", True), "primary"),
            button("Replace", ("files.restore", False), "danger"),
        ),
    )


def discard(view: View) -> tuple[str, Markup]:
    return "Discard the damaged data?", joined(
        html("<p>This cannot be undone. Save it as a file first if it may still be of use.</p>"),
        div(
            "pairs",
            button("Keep it", ("screen.close_dialog",), "primary"),
            button("Discard it", ("files.discard_damaged",), "danger"),
        ),
    )
