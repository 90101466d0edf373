"""Backups and exports."""

import json
from base64 import b64decode

from engine.errors import GoneError, TablesideError
from engine.table.backup import Backup, Restore, check_size, read_backup, write_backup
from engine.table.export import write_csv
from engine.table.settings import Seat
from ui.app import App
from ui.views.log import filtered
from ui.views.times import date


def _named(app: App, what: str) -> str:
    return f"tableside-{date(app.host.now(), app.offset)}-{what}"


def back_up(app: App) -> None:
    now = app.host.now()
    app.keep(app.table.put(app.table.get(Seat).but(backed_up=now)))
    app.host.download(_named(app, "backup.json"), write_backup(app.table, now), "application/json")
    app.say("The backup is in your downloads.")


def remind_later(app: App) -> None:
    app.keep(app.table.put(app.table.get(Seat).but(reminded=app.host.now())))


def chosen(app: App, size: int, content: str | None) -> None:
    """`content` is in Base64, or None if the file was too big to read, or unreadable."""
    check_size(size)
    if content is None:
        raise TablesideError("This file could not be read.")
    app.screen = app.screen.with_dialog("restoring.preview", read_backup(b64decode(content)))


def restore(app: App, merge: bool) -> None:
    backup = app.screen.dialog[-1] if app.screen.dialog else None
    if not isinstance(backup, Backup):
        raise GoneError
    app.perform(Restore(backup, merge))
    app.screen = app.screen.with_dialog()


def export_log(app: App) -> None:
    app.host.download(_named(app, "log.csv"), write_csv(filtered(app.view)), "text/csv")


def save_damaged(app: App) -> None:
    text = json.dumps(app.store.set_aside(), indent=2)
    app.host.download(_named(app, "damaged.json"), text, "application/json")


def discard_damaged(app: App) -> None:
    app.store.discard_set_aside()
    app.screen = app.screen.with_dialog()


def acknowledge_damage(app: App) -> None:
    app.store.health = app.store.health.but(newly_damaged=False)
    app.go("more", "backup")
