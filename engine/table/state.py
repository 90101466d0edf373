"""The whole state of a table."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from engine.codec.data import class_of
from engine.errors import GoneError
from engine.table.character import Character
from engine.table.entry import Entry
from engine.table.record import Record
from engine.table.settings import Seat

R = TypeVar("R", bound=Record)
# None stands for no record.
Patch = Mapping[str, Record | None]

MOST_ENTRIES = 500
MOST_CHARACTERS = 200


class Table:
    """Immutable. A changed table shares every record that did not change."""

    def __init__(self, records: Mapping[str, Record] | None = None) -> None:
        self.records: Mapping[str, Record] = records or {}

    @classmethod
    def of(cls, *records: Record) -> "Table":
        return cls({record.key: record for record in records})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and self.records == other.records

    def __repr__(self) -> str:
        return f"Table.of{tuple(self.records.values())}"

    def patched(self, patch: Patch) -> "Table":
        records = dict(self.records)
        for key, record in patch.items():
            if record is None:
                records.pop(key, None)
            else:
                records[key] = record
        return Table(records)

    def put(self, *records: Record) -> "Table":
        return self.patched({record.key: record for record in records})

    def without(self, keys: Iterable[str]) -> "Table":
        return self.patched(dict.fromkeys(keys))

    def patch_to(self, other: "Table") -> Patch:
        old, new = self.records, other.records
        if old is new:
            return {}
        patch: dict[str, Record | None] = dict.fromkeys(old.keys() - new.keys())
        find = old.get
        patch |= {key: now for key, now in new.items() if find(key) is not now and find(key) != now}
        return patch

    def get(self, cls: type[R]) -> R:
        """The one record of a kind, which need not have been stored yet."""
        found = self.records.get(cls.kind)
        return found if isinstance(found, cls) else cls()

    def at(self, key: str) -> Record:
        if key in self.records:
            return self.records[key]
        kind, has_id, owner = key.partition(":")
        cls: Any = class_of(kind)
        try:
            blank: Record = cls(id=owner) if has_id else cls()
        except TypeError:
            raise GoneError from None
        return blank

    def _all(self, kind: str) -> tuple[Any, ...]:
        # Keys of one kind stand together when sorted, in order of age.
        low, high = f"{kind}:", f"{kind};"
        return tuple(
            map(self.records.__getitem__, sorted(k for k in self.records if low < k < high))
        )

    @cached_property
    def characters(self) -> tuple[Character, ...]:
        return self._all(Character.kind)

    @cached_property
    def log(self) -> tuple[Entry, ...]:
        """Oldest first."""
        return self._all(Entry.kind)

    def party(self, rules: str) -> tuple[Character, ...]:
        return tuple(one for one in self.characters if one.sheet.rules == rules)

    def find(self, who: str) -> Character | None:
        found = self.records.get(f"{Character.kind}:{who}")
        return found if isinstance(found, Character) else None

    def character(self, who: str) -> Character:
        if found := self.find(who):
            return found
        raise GoneError

    def find_entry(self, entry_id: str) -> Entry | None:
        found = self.records.get(f"{Entry.kind}:{entry_id}")
        return found if isinstance(found, Entry) else None

    def entry(self, entry_id: str) -> Entry:
        if found := self.find_entry(entry_id):
            return found
        raise GoneError

    def rolled_with(self, entry: Entry) -> list[Entry]:
        """The entry, among any others that were rolled at once."""
        return [one for one in self.log if one.batch == entry.batch] if entry.batch else [entry]

    @property
    def active(self) -> Character | None:
        return self.find(self.get(Seat).active)

    def player(self, rules: str) -> Character | None:
        """The active character, if they can make a roll of this rule set."""
        active = self.active
        return active if active and rules in (active.sheet.rules, "dice") else None
