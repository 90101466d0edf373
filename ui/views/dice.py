"""Dice, drawn in their shapes."""

from collections.abc import Sequence

from engine.dice.roller import Die
from engine.dice.source import D100, FATE, die_name, tens_and_units
from engine.phrases import number
from ui.markup import Markup, div, html, joined

_SHAPES = (4, 6, 8, 10, 12, 20)


def shape(sides: int, text: str, colour: int = 0) -> Markup:
    return html(
        '<svg class="die d{} n{}" viewBox="0 0 48 48" aria-hidden="true"><use href="#d-{}"/>'
        '<text x="24" y="{}">{}</text></svg>',
        colour or sides,
        min(len(text), 5),
        sides if sides in _SHAPES else "any",
        31 if sides == 4 else 25,
        text,
    )


def _face(die: Die) -> Markup:
    if die.die == D100:
        tens, units = tens_and_units(die.face)
        return joined(shape(10, f"{tens:02}", 100), shape(10, str(units), 100))
    if die.die == FATE:
        return shape(6, "−0+"[die.face + 1], 100)
    return shape(len(die.die), number(die.face))


def _described(die: Die) -> str:
    facts = (
        die.value != die.face and f"counts as {number(die.value)}",
        die.exploded and "exploded",
        die.rerolled and "rerolled",
        die.dropped and "dropped",
        die.counted and "a success",
    )
    return ", ".join([f"{die_name(die.die)}: {number(die.face)}", *(f for f in facts if f)])


def thrown(die: Die) -> Markup:
    counts_as = number(die.value) if die.value != die.face else ""
    badge = counts_as + "!" * die.exploded + "✓" * die.counted + "↻" * die.rerolled
    return html(
        '<span class="thrown{}" role="img" aria-label="{}">{}{}</span>',
        "" if die.kept else " dropped",
        _described(die),
        _face(die),
        html("<b>{}</b>", badge) if badge else "",
    )


def tray(dice: Sequence[Die], most: int) -> Markup:
    rest = len(dice) - most
    more = html('<span class="rest">and {} more</span>', rest) if rest > 0 else ""
    return div("tray crowded" if len(dice) > 4 else "tray", map(thrown, dice[:most]), more)
