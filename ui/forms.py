"""Controls bound to a record's fields. Their limits come from the fields' own annotations."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from engine.codec.convert import encode, parts
from engine.codec.data import Data
from engine.phrases import number, signed
from engine.table.character import Named
from engine.table.record import Record
from ui.controls import Message, button, chip, group, icon_button, packed, stepper, text_form
from ui.markup import Markup, div, html, joined


def names(items: Iterable[Named]) -> dict[Any, object]:
    return {item.name: item.name for item in items}


class Form:
    def __init__(self, key: str, value: Data, path: str = "") -> None:
        self.key, self.path = key, path
        self.value: Any = value

    @classmethod
    def of(cls, record: Record) -> "Form":
        return cls(record.key, record)

    def at(self, field: str, index: int | None = None) -> "Form":
        inner = getattr(self.value, field)
        if index is None:
            return Form(self.key, inner, f"{self.path}{field}.")
        return Form(self.key, inner[index], f"{self.path}{field}.{index}.")

    def message(self, handler: str, field: str, *arguments: object) -> Message:
        return f"edit.{handler}", self.key, self.path + field, *arguments

    def stepper(
        self,
        label: str,
        field: str,
        sign: bool = False,
        hint: object = "",
        start: int | None = None,
    ) -> Markup:
        """`start` is shown, and stepped from, while the field is None."""
        value = getattr(self.value, field)
        value = start if value is None else value
        shown = "" if value is None else signed(value) if sign and value else number(value)
        down, up = (self.message("step", field, by, start) for by in (-1, 1))
        return stepper(label, shown, down, up, self.message("number", field), hint)

    def choice(self, field: str, value: object, label: object, style: str = "") -> Markup:
        on = getattr(self.value, field) == value
        return chip(label, self.message("put", field, value), on, style)

    def chips(
        self,
        label: str,
        field: str,
        options: Mapping[Any, object],
        chosen: object = ...,
        style: str = "chips",
    ) -> Markup:
        """One of several. `chosen` stands in for a field that leaves the choice to the rules."""
        chosen = getattr(self.value, field) if chosen is ... else chosen
        chips = (
            chip(text, self.message("put", field, value), value == chosen)
            for value, text in options.items()
        )
        return group(label, chips, style=style)

    def any_of(self, label: str, field: str, options: Mapping[Any, object]) -> Markup:
        chosen = getattr(self.value, field)
        chips = (
            chip(text, self.message("toggle", field, value), value in chosen, "tick")
            for value, text in options.items()
        )
        return group(label, chips)

    def switch(self, label: object, field: str) -> Markup:
        return chip(label, self.message("flip", field), getattr(self.value, field), "tick")

    def select(self, label: str, field: str, options: Mapping[Any, object]) -> Markup:
        return select(label, self.message("pick", field), options, getattr(self.value, field))

    def text(self, label: str, field: str) -> Markup:
        return html(
            '<input aria-label="{0}" placeholder="{0}" value="{1}" maxlength="{2}" '
            'autocomplete="off" data-change="{3}">',
            label,
            getattr(self.value, field),
            self._most(field),
            packed(self.message("put", field)),
        )

    def long_text(self, label: str, field: str) -> Markup:
        # Saved as it is typed, since a phone may close the page before the field is left.
        return html(
            '<textarea aria-label="{}" rows="4" maxlength="{}" data-input="{}">\n{}</textarea>',
            label,
            self._most(field),
            packed(self.message("write", field)),
            getattr(self.value, field),
        )

    def _most(self, field: str) -> int:
        most: int = parts(self.value.field_types[field])[1][0].most
        return most

    def remover(self, field: str, index: int, name: str) -> Markup:
        return icon_button("close", f"Remove {name}", self.message("remove", field, index))

    def adder(self, label: object, field: str, item: object) -> Markup:
        return button(label, self.message("append", field, encode(item)))

    def rows(self, field: str, noun: str, details: Callable[["Form"], object]) -> Markup:
        """A list of named things, each of which can be renamed or removed, and a way to add one."""
        rows = []
        for index, item in enumerate(getattr(self.value, field)):
            row = self.at(field, index)
            name = row.text(f"{noun.capitalize()} {index + 1}", "name")
            head = div("inline", name, self.remover(field, index, item.name))
            rows.append(div("item", head, details(row)))
        article = "an" if noun[0] in "aeiou" else "a"
        return joined(rows, text_form(f"Add {article} {noun}", self.message("add", field), "Add"))


def _options(options: Mapping[Any, object], chosen: object) -> Markup:
    """A mapping in place of a label is a group of options."""
    return joined(
        html('<optgroup label="{}">{}</optgroup>', value, _options(text, chosen))
        if isinstance(text, dict)
        else html(
            '<option value="{}"{}>{}</option>',
            json.dumps(value),
            " selected" if value == chosen else "",
            text,
        )
        for value, text in options.items()
    )


def select(label: str, message: Message, options: Mapping[Any, object], chosen: object) -> Markup:
    return html(
        '<label class="select"><span>{0}</span>'
        '<select aria-label="{0}" data-change="{1}">{2}</select></label>',
        label,
        packed(message),
        _options(options, chosen),
    )
