"""The dialog for spending criticals and boons. What they bought is noted on the roll."""

from engine.nexus.chain import chain_of
from engine.nexus.check import NexusCheck
from ui.controls import button, chip, group, hint
from ui.forms import Form
from ui.markup import Markup, joined
from ui.screen import View

_BETWEEN = ", "


def choose(view: View, entry_id: str) -> tuple[str, Markup]:
    entry = view.table.entry(entry_id)
    form, noted = Form.of(entry), [part for part in entry.note.split(_BETWEEN) if part]

    def choice(name: str) -> Markup:
        after = [part for part in noted if part != name] if name in noted else [*noted, name]
        return chip(name, form.message("put", "note", _BETWEEN.join(after)), name in noted, "tick")

    success = entry.report.success
    setup = success and isinstance(entry.check, NexusCheck) and entry.check.action == "setup"
    chain = Form.of(chain_of(view.table, entry.who))
    return "Spend criticals" if success else "The defender’s boon", joined(
        hint(str(entry.report)),
        chain.stepper("Banked criticals", "criticals", hint="Step down for each spent now")
        if setup
        else "",
        group("It can buy", map(choice, entry.report.choices), style="pairs"),
        form.text("Or note your own", "note"),
        button("Done", ("screen.close_dialog",), "primary"),
    )
