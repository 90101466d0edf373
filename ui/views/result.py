"""A result: the verdict, the total, the dice, the arithmetic, and what it caused."""

from collections.abc import Iterable, Sequence

from engine.checks.report import Line, Report
from engine.table.entry import Entry
from ui.controls import icon
from ui.markup import Markup, div, html, joined
from ui.views.dice import tray

_TONES = {True: "good", False: "bad", None: "plain"}


def lines(modifiers: Iterable[Line]) -> Markup:
    items = [
        html("<li><s>{}</s> <small>({})</small></li>", str(line), line.struck)
        if line.struck
        else html("<li>{}</li>", str(line))
        for line in modifiers
    ]
    return html('<ul class="lines">{}</ul>', items) if items else joined()


def verdict(report: Report) -> Markup:
    if not report.verdict:
        return joined()
    mark = "" if report.success is None else icon("yes" if report.success else "close")
    return html('<p class="verdict {}">{}{} </p>', _TONES[report.success], mark, report.verdict)


def total(report: Report) -> Markup:
    length = len(report.shown)
    size = "" if length < 4 else " long" if length < 9 else " vast"
    return html('<p class="total{}">{} </p>', size, report.shown)


def caption(entry: Entry) -> Markup:
    who = html("<b>{}</b> · ", entry.name) if entry.name else ""
    typed = " · real dice" if entry.typed else ""
    return html('<p class="caption">{}<bdi>{}</bdi>{} </p>', who, entry.report.title, typed)


def _arithmetic(report: Report) -> str:
    return report.arithmetic if report.arithmetic != report.shown else ""


def working(entry: Entry) -> Markup:
    report = entry.report
    told = (*report.notes, *entry.marks, *([f"Note: {entry.note}"] if entry.note else []))
    arithmetic = _arithmetic(report)
    return joined(
        arithmetic and html('<p class="arithmetic">{} </p>', arithmetic),
        lines(report.lines),
        (html('<p class="told">{} </p>', note) for note in told),
        html('<p class="effects">{}</p>', " · ".join(entry.effects)) if entry.effects else "",
    )


def single(entry: Entry, dice: Markup) -> Markup:
    report = entry.report
    return joined(
        caption(entry), verdict(report), div("figures", total(report), dice), working(entry)
    )


def several(entries: Sequence[Entry]) -> Markup:
    """One roll for each of several characters."""
    verdicts = [entry.report.success for entry in entries]
    titles = {entry.report.title for entry in entries}
    rows = (
        html(
            '<li><b>{}</b> {}<span class="sum">{}</span> {}<small>{}</small></li>',
            entry.name,
            tray(entry.report.dice, 4),
            entry.report.shown,
            verdict(entry.report) or html("<span></span>"),
            " · ".join(filter(None, (_arithmetic(entry.report), *entry.effects))),
        )
        for entry in entries
    )
    passed = f"{verdicts.count(True)} of {len(entries)} passed"
    return html(
        '<p class="caption">{} </p><p class="verdict plain">{} </p><ul class="batch">{}</ul>',
        titles.pop() if len(titles) == 1 else "The party",
        f"{len(entries)} rolled" if None in verdicts else passed,
        rows,
    )
