"""Addresses: tabs, hand-typed rolls and shared links."""

from importlib import import_module
from typing import Any

from engine.codec.convert import decode
from engine.errors import TablesideError
from engine.registry import RULE_SETS
from engine.table.party import OpenBuilder
from engine.table.plan import DicePlan, Plan
from engine.table.routes import Route, read_route
from ui.app import App
from ui.screen import TABS

_LINKS = ("ask", "result", "sheet")


def visit(app: App, address: str) -> None:
    route = read_route(address)
    if route.name in _LINKS:
        _open_link(app, route)
    elif route.name == "roll" and route.rest:
        _ready(app, DicePlan(route.rest))
    elif route.name == "check" and route.rest:
        if route.rest not in RULE_SETS:
            raise TablesideError(f"There is no rule set called “{route.rest[:40]}”.")
        app.perform(OpenBuilder(route.rest))
        app.show("check")
    elif route.name in (*TABS, "") and _has_page(route):
        app.show(route.name or "roll", route.rest)
    else:
        page = f"{route.name}/{route.rest}".rstrip("/")[:40]
        raise TablesideError(f"This address leads nowhere: there is no “{page}” page.")


def _has_page(route: Route) -> bool:
    if not (route.name and route.rest):
        return not route.rest
    return route.rest in import_module(f"ui.views.{route.name}").page_names()


def paste(app: App, text: str) -> None:
    """Only the fragment is read, so a link to any copy of the app will do."""
    start = max(text.rfind("#/"), text.rfind("%23/"))
    if start < 0:
        raise TablesideError("That is not a Tableside link: it has no “#/” in it.")
    address = text[start:].strip().splitlines()[0]
    visit(app, address)
    app.host.go("#/" + address.partition("/")[2], False)


def open_plan(app: App, plan: dict[str, Any]) -> None:
    _ready(app, decode(Plan, plan))
    app.go(app.screen.tab)


def _ready(app: App, plan: Plan) -> None:
    """Put a roll before the player, unthrown."""
    if plan.rules in RULE_SETS:
        app.perform(OpenBuilder(plan.rules, plan))
        app.show("check")
        return
    app.show("roll")
    try:
        plan.build(app.table, None)
    except TablesideError as error:
        raise TablesideError(f"The roll in this address cannot be read. {error}") from None
    app.keep(app.table.put(plan))
    app.screen = app.screen.remembering("awaited", (app.screen.showings, plan))


def _open_link(app: App, route: Route) -> None:
    from engine.table.links import Handover, Request, read_link  # kept off the start-up path

    link = read_link(route.name, route.rest)
    if isinstance(link, Request):
        _ready(app, link.plan)
        if link.plan.rules in RULE_SETS:
            app.say("This check was sent to you, and is ready to roll.")
    else:
        dialog = "links.handover" if isinstance(link, Handover) else "links.shared"
        app.screen = app.screen.with_dialog(dialog, link)
