"""The loop: a message becomes an action, the reducer a new table, and that is saved and drawn."""

import secrets
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any

from engine.dice.source import FaceNeededError, Source, with_faces
from engine.errors import NotAllowedError, TablesideError
from engine.table.action import Action, Done, Moment, reduce
from engine.table.history import History
from engine.table.settings import Seat, Settings
from engine.table.state import MOST_ENTRIES, Table
from ui import shell
from ui.host import Host
from ui.screen import Notice, Pending, Screen, View
from ui.storage import Store
from ui.views.tabs import LOG_WARNING_AT

# These come from the browser and not from the player, so they leave a notice standing.
_UNASKED = ("screen.resize", "screen.stored")


class App:
    def __init__(self, host: Host, source: Source = secrets.choice) -> None:
        self.host, self.source = host, source
        self.tab = secrets.token_hex(2)
        self.store = Store(host, self.tab)
        self.table = self.store.refresh(Table(), surely=True)
        self.history = History()
        self.screen = Screen(columns=host.columns())
        self.site, self.offset = host.address().partition("#")[0], host.offset()
        self.drawn: dict[str, str] = {}
        self.last_view: View | None = None
        self.notices = 0

    def start(self, queued: Iterable[list[Any]]) -> None:
        for message in (["routes.visit", self.host.address()], *queued):
            self.carry_out(message)
        self.draw()

    def handle(self, message: list[Any]) -> bool:
        self.table = self.store.refresh(self.table)
        if self.screen.notice and message[0] not in _UNASKED:
            self.screen = self.screen.but(notice=None)
        done = self.carry_out(message)
        self.draw()
        return done

    def carry_out(self, message: Sequence[Any]) -> bool:
        module, _, name = message[0].partition(".")
        try:
            getattr(import_module(f"ui.handlers.{module}"), name)(self, *message[1:])
        except TablesideError as error:
            self.say(str(error), error=True)
            return False
        return True

    def say(self, text: str, error: bool = False, undo: bool = False) -> None:
        self.notices += 1
        self.screen = self.screen.but(notice=Notice(text, error, undo, self.notices))

    def perform(self, action: Action, faces: tuple[int, ...] = (), overruled: bool = False) -> bool:
        """False if it must first wait for a real die, or for the referee."""
        typed = self.table.get(Seat).real_dice

        def reduced(source: Source) -> Done:
            moment = Moment(source, self.host.now(), self.tab, typed, overruled)
            return reduce(self.table, action, moment)

        try:
            done = with_faces(reduced, faces) if typed else reduced(self.source)
        except FaceNeededError as error:
            purpose = "".join(getattr(error, "__notes__", ()))
            self._wait("waiting.face", Pending(action, faces, overruled, error.die, purpose))
            return False
        except NotAllowedError as error:
            self._wait("waiting.refusal", Pending(action, reason=str(error)))
            return False
        self._finish(done)
        return True

    def _wait(self, dialog: str, pending: Pending) -> None:
        self.screen = self.screen.with_dialog(dialog).but(pending=pending)

    def _finish(self, done: Done) -> None:
        before = self.table
        self.keep(done.table, done.label)
        if done.shows or self.screen.pending:
            self.screen = self.screen.with_dialog()
        if done.shows:
            showings = self.screen.showings + 1
            self.screen = self.screen.but(shown=done.shows, showings=showings, result_open=True)
            if self.table.get(Settings).vibrate:
                self.host.vibrate()
            if len(before.log) < LOG_WARNING_AT <= len(self.table.log):
                self.say(f"The log keeps {MOST_ENTRIES} rolls. Export it before the oldest go.")
        elif not self.screen.dialog:
            self.screen = self.screen.but(result_open=False)
        if done.says:
            self.say(done.says, undo=True)

    def keep(self, table: Table, label: str = "") -> None:
        """Make this the table. With a label, it is a step that can be undone."""
        patch = self.table.patch_to(table)
        self.history = self.history.after(label, self.table, patch)
        if any(key.startswith("character:") and key not in self.table.records for key in patch):
            self.host.persist()
        self.table = table
        self.store.save(table, patch)

    def go(self, tab: str, page: str = "", replace: bool = False) -> None:
        """Show a tab, and put it in the address."""
        self.show(tab, page)
        self.host.go(f"#/{tab}/{page}".rstrip("/"), replace)

    def show(self, tab: str, page: str = "") -> None:
        screen = self.screen.with_dialog()
        side = screen.side if tab in screen.panes[:-1] else tab
        screen = screen.but(tab=tab, side=side, result_open=False)
        self.screen = screen.remembering(f"page.{tab}", page)

    @property
    def view(self) -> View:
        past, future = self.history.past, self.history.future
        return View(
            self.table,
            self.screen,
            self.store.health,
            past[-1].label if past else "",
            future[-1].label if future else "",
            self.host.now(),
            self.offset,
            self.site,
        )

    def draw(self) -> None:
        try:
            regions = shell.regions(self.view, self.last_view)
        except TablesideError as error:
            if not self.screen.dialog:
                raise
            # What the dialog was about has gone, or cannot be shown.
            self.screen = self.screen.with_dialog()
            self.say(str(error), error=True)
            regions = shell.regions(self.view, self.last_view)
        changed = {name: text for name, text in regions.items() if self.drawn.get(name) != text}
        self.drawn |= changed
        self.last_view = self.view
        settings, screen = self.table.get(Settings), self.screen
        state = {"tab": screen.tab, "awake": settings.keep_awake, "shortcuts": settings.shortcuts}
        self.host.draw(changed, state)
