"""Keeps a table in localStorage, a key for each record, beside other tabs that do the same."""

from contextlib import suppress
from zlib import crc32

from engine.errors import TablesideError
from engine.table.character import Character
from engine.table.record import Record
from engine.table.state import Patch, Table
from engine.table.stored import FORMAT, read_record, salvage_record, write_record
from ui.host import Storage, StorageError
from ui.screen import Health

PREFIX = "tableside:"
SET_ASIDE = "damaged:"
_FORMAT = "format"
_REVISION = "revision"  # changes at every save, so one read tells whether another tab has written


class Store:
    def __init__(self, storage: Storage, tab: str) -> None:
        self.storage, self.tab = storage, tab
        self.health = Health()
        self.known: dict[str, str] = {}  # the text under each key, as last read or written
        self.unsaved: set[str] = set()
        self.damaged: set[str] = set()  # not to be overwritten until a copy is set aside
        self.revision: str | None = ""
        self.saves = 0

    def refresh(self, table: Table, surely: bool = False) -> Table:
        """The table with whatever has changed in storage. At the start, that is everything."""
        try:
            if not surely and self.storage.read(PREFIX + _REVISION) == self.revision:
                return table
            stored = self.storage.read_all(PREFIX)
        except StorageError:
            self.health = self.health.but(unsaved="blocked")
            return table
        found = {key.removeprefix(PREFIX): text for key, text in stored.items()}
        self.revision = found.pop(_REVISION, None)
        version = found.get(_FORMAT, str(FORMAT))
        if version.isascii() and version.isdecimal() and float(version) > FORMAT:
            self.health = self.health.but(unsaved="newer")
            return table
        if self.health.unsaved == "newer":
            self.health = self.health.but(unsaved="")
        table = table.patched(self._changes(found))
        self._count_set_aside()
        return self.save(table, {}) if self.damaged else table

    def _changes(self, found: dict[str, str]) -> Patch:
        patch: dict[str, Record | None] = dict.fromkeys(self.known.keys() - found.keys())
        for key, text in found.items():
            if self.known.get(key) == text or key.startswith(SET_ASIDE):
                continue
            if key == _FORMAT:
                if text != str(FORMAT):
                    self.damaged.add(key)
                continue
            try:
                patch[key] = read_record(key, text)
            except TablesideError:
                patch[key] = salvage_record(key, text)
                self.damaged.add(key)
                self.health = self.health.but(newly_damaged=True)
        self.known = found
        # What could not be saved here is all that is left of this tab's own work.
        return {key: record for key, record in patch.items() if key not in self.unsaved}

    def save(self, table: Table, patch: Patch) -> Table:
        """Write what changed, and whatever an earlier save could not."""
        self.unsaved |= patch.keys()
        if self.health.unsaved == "newer" or not (self.unsaved or self.damaged):
            return table
        self.unsaved |= self.damaged - {_FORMAT}
        failures: list[str] = []
        if self.known.get(_FORMAT) != str(FORMAT):
            failures += self._attempt(_FORMAT, str(FORMAT))
        gone = {key for key in self.unsaved if key not in table.records}
        last = {key for key in gone if key.startswith(Character.kind)}
        # Removals make room, and characters get it first.
        kept = sorted(
            self.unsaved - gone, key=lambda key: (not key.startswith(Character.kind), key)
        )
        for key in (*(gone - last), *kept):
            failures += self._attempt(
                key, None if key in gone else write_record(table.records[key])
            )
        # A character goes only once those who replace them, as in a restore, are safely stored.
        if not any(key.startswith(Character.kind) for key in self.unsaved - last):
            for key in last:
                failures += self._attempt(key, None)
        self._announce()
        if (unsaved := failures[0] if failures else "") != self.health.unsaved:
            self.health = self.health.but(unsaved=unsaved)
        return table

    def _attempt(self, key: str, text: str | None) -> list[str]:
        try:
            if key in self.damaged and key in self.known:
                old = self.known[key]
                copy = f"{SET_ASIDE}{key}:{crc32(old.encode(errors='replace')):08x}"
                self._write(copy, old)
                self._count_set_aside()
            self.damaged.discard(key)
            self._write(key, text)
        except StorageError as error:
            return [str(error)]
        self.unsaved.discard(key)
        return []

    def _write(self, key: str, text: str | None) -> None:
        if text is None:
            self.storage.remove(PREFIX + key)
            self.known.pop(key, None)
        else:
            self.storage.write(PREFIX + key, text)
            self.known[key] = text

    def _announce(self) -> None:
        # Of one length, so that it still fits when the storage is full.
        self.saves += 1
        revision = f"{self.tab}{self.saves % 16**8:08x}"
        with suppress(StorageError):
            self.storage.write(PREFIX + _REVISION, revision)
            self.revision = revision

    def set_aside(self) -> dict[str, str]:
        keys = [key for key in self.known if key.startswith(SET_ASIDE) or key in self.damaged]
        return {key: self.known[key] for key in sorted(keys)}

    def discard_set_aside(self) -> None:
        self.damaged.clear()
        for key in self.set_aside():
            with suppress(StorageError):
                self._write(key, None)
        self._announce()
        self._count_set_aside()
        self.health = self.health.but(newly_damaged=False)

    def _count_set_aside(self) -> None:
        self.health = self.health.but(set_aside=len(self.set_aside()))
