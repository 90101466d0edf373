"""The parts that every screen is made of.

A control carries a message: a JSON list with a handler's name and then its arguments.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from engine.codec.convert import encode
from engine.table.action import Action
from ui.markup import Markup, attributes, div, escaped, html, joined
from ui.screen import View

Message = tuple[Any, ...]

_dumps = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def packed(message: Message) -> Markup:
    return Markup(escaped(_dumps(message)))


def act(action: Action) -> Message:
    return "actions.perform", encode(action)


def opens(dialog: str, *arguments: object) -> Message:
    return "screen.open_dialog", dialog, *arguments


def remember(name: str, value: object) -> Message:
    return "screen.remember", name, value


def icon(name: str) -> Markup:
    return html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)


def button(label: object, message: Message, style: str = "", **more: object) -> Markup:
    return Markup(
        f'<button type="button" class="btn {style}" data-do="{packed(message)}"'
        f"{attributes(**more) if more else ''}>{escaped(label)}</button>"
    )


def icon_button(name: str, label: str, message: Message, **more: object) -> Markup:
    return button(icon(name), message, "bare square", aria_label=label, title=label, **more)


def chip(label: object, message: Message, on: bool, style: str = "") -> Markup:
    return Markup(
        f'<button type="button" class="chip {style}" aria-pressed="{"true" if on else "false"}" '
        f'data-do="{packed(message)}">{escaped(label)}</button>'
    )


def with_aside(label: object, aside: object) -> Markup:
    return html("{} <small>{}</small>", label, aside)


def group(label: str, *parts: object, style: str = "chips") -> Markup:
    inside = div(style, *parts)
    return html("<fieldset><legend>{}</legend>{}</fieldset>", label, inside) if inside else inside


def stepper(
    label: str, shown: str, down: Message, up: Message, typed: Message, hint: object = ""
) -> Markup:
    return html(
        '<div class="stepper"><span class="label">{0}{5}</span><span class="dial">'
        '<button type="button" aria-label="Decrease {0}" data-do="{2}">−</button>'
        '<input inputmode="numeric" autocomplete="off" aria-label="{0}" value="{1}" '
        'placeholder="–" data-change="{4}">'
        '<button type="button" aria-label="Increase {0}" data-do="{3}">+</button></span></div>',
        label,
        shown,
        packed(down),
        packed(up),
        packed(typed),
        html("<small>{}</small>", hint) if hint else "",
    )


def scratch_stepper(view: View, label: str, name: str, start: int, low: int, high: int) -> Markup:
    """A number that is only on screen. Read it with `view.recall(name, start)`."""
    value, limits = view.recall(name, start), (name, low, high)
    down, up = (("screen.step", *limits, start, by) for by in (-1, 1))
    return stepper(label, str(value).replace("-", "−"), down, up, ("screen.number", *limits))


def text_form(
    label: str, message: Message, submit: str, most: int = 60, value: str = "", **more: object
) -> Markup:
    """One field, sent as the message's last argument on Enter."""
    return html(
        '<form class="inline" data-submit="{0}"><input name="text" aria-label="{1}" '
        'placeholder="{1}" maxlength="{3}" value="{4}" autocomplete="off" enterkeyhint="done"{5}>'
        '<button class="btn">{2}</button></form>',
        packed(message),
        label,
        submit,
        most,
        value,
        attributes(**more),
    )


def card(title: object, *parts: object, style: str = "") -> Markup:
    heading = html("<h3>{}</h3>", title) if title else ""
    return div(f"card {style}", heading, *parts)


def hint(*parts: object) -> Markup:
    return html('<p class="hint">{}</p>', parts)


def warning(*parts: object) -> Markup:
    return html('<p class="warning">{}<span>{}</span></p>', icon("warn"), parts)


def fold(
    view: View, name: str, label: object, body: Callable[[], object], style: str = ""
) -> Markup:
    """A heading that opens. Its body is worked out only while it is open."""
    is_open = bool(view.recall(name))
    head = button(
        html("<span>{}</span>{}", label, icon("chart" if style == "forecast" else "down")),
        ("screen.flip", name),
        "fold-head",
        aria_expanded=is_open,
    )
    return div(f"fold {style}", head, div("fold-body", body()) if is_open else "")


def pages(tab: str, names: Mapping[str, str], current: str) -> Markup:
    links = (
        html('<a href="#/{}/{}"{}>{}</a>', tab, page, _current(page == current), label)
        for page, label in names.items()
    )
    return div("segments", links)


def page_of(view: View, tab: str, names: Iterable[str]) -> str:
    known = list(names)
    page: str = view.recall(f"page.{tab}", "")
    return page if page in known else known[0]


def _current(on: bool) -> Markup:
    return Markup(' aria-current="true"') if on else joined()
