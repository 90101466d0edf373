"""Keeps a table in localStorage, a key for each record, beside other tabs that do the same."""

from contextlib import suppress
from zlib import crc32

from engine.errors import TablesideError
from engine.table.character import Character
from engine.table.entry import Entry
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
        if self.damaged:
            self.save(table, {})
        return table

    def _changes(self, found: dict[str, str]) -> Patch:
        patch: dict[str, Record | None] = dict.fromkeys(self.known.keys() - found.keys())
        for key, text in found.items():
            if self.known.get(key) == text or key.startswith(SET_ASIDE):
                continue
            self.damaged.discard(key)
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
        self.damaged &= found.keys()
        # What could not be saved here is all that is left of this tab's own work.
        return {key: record for key, record in patch.items() if key not in self.unsaved}

    def save(self, table: Table, patch: Patch) -> None:
        """Write what changed, and whatever an earlier save could not."""
        changed = self.unsaved | patch.keys() | self.damaged - {_FORMAT}
        self.unsaved = {key for key in changed if key in table.records or key in self.known}
        if self.health.unsaved == "newer" or not (self.unsaved or self.damaged):
            return
        try:
            self._write_unsaved(table)
        except StorageError as error:
            self.health = self.health.but(unsaved=str(error))
        else:
            self.health = self.health.but(unsaved="")
        self._announce()

    def _write_unsaved(self, table: Table) -> None:
        characters = {key for key in self.unsaved if key.startswith(Character.kind)}
        gone = self.unsaved - table.records.keys()
        for key in gone - characters:  # first, since it makes room
            self._put(key, None)
        if self.known.get(_FORMAT) != str(FORMAT):
            self._put(_FORMAT, str(FORMAT))
        failure = None
        for key in sorted(characters - gone):
            try:
                self._put(key, write_record(table.records[key]))
            except StorageError as error:
                failure = error  # a smaller change to the next may still fit
        if failure:
            raise failure
        # A character goes only once those who replace them, as in a restore, are safely stored.
        for key in characters & gone:
            self._put(key, None)
        for key in sorted(self.unsaved, key=lambda key: (key.startswith(Entry.kind), key)):
            self._put(key, write_record(table.records[key]))

    def _put(self, key: str, text: str | None) -> None:
        if key in self.damaged and key in self.known:
            old = self.known[key]
            self._write(f"{SET_ASIDE}{key}:{crc32(old.encode(errors='replace')):08x}", old)
            self.damaged.remove(key)
            self._count_set_aside()
        self._write(key, text)
        self.unsaved.discard(key)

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
        if self.health.unsaved == "newer":
            return
        self.damaged.clear()
        for key in self.set_aside():
            with suppress(StorageError):
                self._write(key, None)
        self._announce()
        self._count_set_aside()
        self.health = self.health.but(newly_damaged=False)

    def _count_set_aside(self) -> None:
        self.health = self.health.but(set_aside=len(self.set_aside()))
