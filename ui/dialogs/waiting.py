"""What an action waits for: a face from a real die, or the referee's word."""

from engine.dice.source import D100, FATE, die_name, percentile
from engine.errors import GoneError
from engine.phrases import number, signed
from ui.controls import button, group, hint, remember, text_form
from ui.markup import Markup, div, html, joined
from ui.screen import Pending, View

_MOST_BUTTONS = 30


def _pending(view: View) -> Pending:
    if view.screen.pending is None:
        raise GoneError
    return view.screen.pending


def _faces(view: View, die: range) -> Markup:
    if die == D100:
        tens = view.recall("dialog.tens")
        if tens is None:
            buttons = (button(f"{n:02}", remember("dialog.tens", n)) for n in range(0, 100, 10))
            return group("Tens", buttons, style="grid")
        buttons = (button(str(n), ("actions.face", percentile(tens, n))) for n in range(10))
        return group(f"Units, with {tens:02}", buttons, style="grid")
    if len(die) > _MOST_BUTTONS:
        return joined()
    named = signed if die == FATE else number
    return div(
        "grid", (button(named(face) if face else "0", ("actions.face", face)) for face in die)
    )


def face(view: View) -> tuple[str, Markup]:
    pending = _pending(view)
    so_far = html("<p>So far: {}</p>", ", ".join(map(number, pending.faces[-30:])))
    take_back = button("Take one back", ("actions.take_back_face",), "bare")
    return f"What did the {die_name(pending.die)} show?", joined(
        hint(pending.reason or "Throw it, and give its face."),
        div("faces", _faces(view, pending.die)),
        text_form("Faces", ("actions.faces",), "Enter", 20_000, autofocus=""),
        div("heading", so_far, take_back) if pending.faces else "",
    )


def refusal(view: View) -> tuple[str, Markup]:
    return "The rules say no", joined(
        html("<p>{}</p>", _pending(view).reason),
        div(
            "chips",
            button("Leave it", ("screen.close_dialog",), "primary"),
            button("Referee overrules", ("actions.overrule",)),
        ),
    )
