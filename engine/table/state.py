"""The state of play: one campaign's records, and the device's own."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import chain, compress
from operator import is_not
from typing import Any, TypeVar

from engine.codec.data import Kinds
from engine.errors import GoneError
from engine.table.campaign import Campaign, Seat
from engine.table.character import Character
from engine.table.entry import Entry, Withheld
from engine.table.plan import Draft, Plan
from engine.table.record import Personal, Record
from engine.table.remark import Remark
from engine.table.series import Opener, Series

T = TypeVar("T")
R = TypeVar("R", bound=Record)
M = TypeVar("M", bound=Personal)
P = TypeVar("P", bound=Plan)
# None stands for no record.
Patch = Mapping[str, Record | None]

MOST_ENTRIES = 2000  # rolls and remarks together
MOST_CHARACTERS = 200
MOST_BEASTS = 200


_ENTRIES, _REMARKS = JOURNAL_KEYS = f"{Entry.kind}:", f"{Remark.kind}:"
_CHARACTERS = f"{Character.kind}:"
_OF_SHEETS = "sheets", "characters", "casts"  # cached, and good until a sheet changes


def _under(start: str, found: Mapping[str, T]) -> dict[str, T]:
    return {key: value for key, value in found.items() if key.startswith(start)}


_blank: Callable[[Any], Any] = cache(lambda cls: cls())


class Records(Mapping[str, Record]):
    """All of a table by key. Going through its values reads the whole journal."""

    def __init__(self, table: "Table") -> None:
        self.standing, self.log, self.remarks = table.standing, table.log, table.remarks

    def get(self, key: str, default: Any = None) -> Any:
        return self.standing.get(key) or self.log.find(key) or self.remarks.find(key) or default

    def __getitem__(self, key: str) -> Record:
        found: Record | None = self.get(key)
        if found is None:
            raise KeyError(key)
        return found

    def __contains__(self, key: Any) -> bool:
        return key in self.standing or self.log.holds(key) or self.remarks.holds(key)

    def __iter__(self) -> Iterator[str]:
        return chain(self.standing, self.log.keys, self.remarks.keys)

    def __len__(self) -> int:
        return len(self.standing) + len(self.log) + len(self.remarks)


class Table:
    """Immutable. A changed table shares every record that did not change."""

    def __init__(
        self,
        standing: Mapping[str, Record] | None = None,
        log: Series[Entry] | None = None,
        remarks: Series[Remark] | None = None,
    ) -> None:
        self.standing = standing or {}  # every record that is not a line of the journal
        self.log = Series() if log is None else log
        self.remarks = Series() if remarks is None else remarks
        self.records = Records(self)

    @classmethod
    def of(cls, *records: Record) -> "Table":
        return cls().put(*records)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and not self.patch_to(other)

    def __repr__(self) -> str:
        return f"Table.of{tuple(self.records.values())}"

    def patched(self, patch: Patch) -> "Table":
        if not patch:
            return self
        standing = self.standing
        if others := [key for key in patch if not key.startswith(JOURNAL_KEYS)]:
            standing = dict(standing)
            for key in others:
                if record := patch[key]:
                    standing[key] = record
                else:
                    standing.pop(key, None)
        log = self.log.patched(some) if (some := _under(_ENTRIES, patch)) else self.log
        remarks = self.remarks.patched(some) if (some := _under(_REMARKS, patch)) else self.remarks
        table = Table(standing, log, remarks)
        if not _under(_CHARACTERS, patch):
            known = vars(self)
            vars(table).update({name: known[name] for name in _OF_SHEETS if name in known})
        return table

    def with_journal(self, texts: Mapping[str, str], opener: Opener) -> "Table":
        """With the journal's lines among `texts`, which `opener` reads as they are wanted."""
        log = self.log.with_texts(_under(_ENTRIES, texts), opener)
        return Table(self.standing, log, self.remarks.with_texts(_under(_REMARKS, texts), opener))

    def put(self, *records: Record) -> "Table":
        return self.patched({record.key: record for record in records})

    def without(self, keys: Iterable[str]) -> "Table":
        return self.patched(dict.fromkeys(keys))

    def patch_to(self, other: "Table") -> Patch:
        old, new = self.standing, other.standing
        patch: dict[str, Record | None] = {}
        if old is not new:
            patch = dict.fromkeys(old.keys() - new.keys())
            for key in compress(new, map(is_not, map(old.get, new), new.values())):
                if old.get(key) != new[key]:
                    patch[key] = new[key]
        return {**patch, **self.log.patch_to(other.log), **self.remarks.patch_to(other.remarks)}

    def get(self, cls: type[R]) -> R:
        """The one record of a kind, which need not have been stored yet."""
        found = self.standing.get(cls.kind)
        record: R = found if isinstance(found, cls) else _blank(cls)
        return record

    def personal(self, cls: type[M], who: str) -> M:
        found = self.standing.get(f"{cls.kind}:{who}")
        return found if isinstance(found, cls) else cls(who)

    def draft(self, cls: type[Plan], who: str) -> Draft:
        found = self.standing.get(f"{Draft.kind}:{cls.kind}:{who}")
        return found if isinstance(found, Draft) else Draft(cls(), who)

    def drafted(self, cls: type[P], who: str) -> P:
        """The plan that someone has in one builder."""
        plan = self.draft(cls, who).plan
        return plan if isinstance(plan, cls) else cls()

    def at(self, key: str, kinds: Kinds) -> Record:
        """The record under a key, which need not have been stored yet."""
        if key in self.records:
            return self.records[key]
        cls = kinds(key.partition(":")[0])
        if not (cls and issubclass(cls, Record)):
            raise GoneError
        return cls.blank(key, kinds)

    def owned_by(self, who: str) -> list[Record]:
        return [record for record in self.standing.values() if record.owner == who]

    @property
    def orphans(self) -> list[str]:
        """The keys of records whose character has gone."""
        return [key for key, one in self.standing.items() if one.owner and not self.find(one.owner)]

    def every(self, cls: type[R]) -> tuple[R, ...]:
        """The records of a kind that has ids, oldest first. Not for the lines of the journal."""
        found: dict[str, Any] = _under(f"{cls.kind}:", self.standing)
        return tuple(map(found.__getitem__, sorted(found)))

    @property
    def series(self) -> tuple[Series[Entry], Series[Remark]]:
        return self.log, self.remarks

    @property
    def lines(self) -> int:
        """The length of the journal."""
        return len(self.log) + len(self.remarks)

    @cached_property
    def sheets(self) -> tuple[Character, ...]:
        """The characters and the bestiary, oldest first."""
        return self.every(Character)

    @cached_property
    def characters(self) -> tuple[Character, ...]:
        """Of every side."""
        return tuple([one for one in self.sheets if one.side != "bestiary"])

    def bestiary(self, rules: str) -> tuple[Character, ...]:
        beasts = (one for one in self.sheets if one.side == "bestiary")
        return tuple(one for one in beasts if one.sheet.rules == rules)

    @cached_property
    def casts(self) -> Mapping[str, tuple[Character, ...]]:
        """The characters of each game that has any."""
        found: dict[str, list[Character]] = {}
        for one in self.characters:
            found.setdefault(one.sheet.rules, []).append(one)
        return {rules: tuple(some) for rules, some in found.items()}

    def cast(self, rules: str) -> tuple[Character, ...]:
        """Everyone in one game, whatever their side."""
        return self.casts.get(rules, ())

    def party(self, rules: str) -> tuple[Character, ...]:
        """Without foes and allies, but for those whom the referee has added."""
        members = (one for one in self.characters if one.side == "party" or one.with_party)
        return tuple(one for one in members if one.sheet.rules == rules)

    def find(self, who: str) -> Character | None:
        found = self.standing.get(_CHARACTERS + who)
        return found if isinstance(found, Character) else None

    def character(self, who: str) -> Character:
        if found := self.find(who):
            return found
        raise GoneError

    def find_entry(self, entry_id: str) -> Entry | None:
        return self.log.find(_ENTRIES + entry_id)

    def entry(self, entry_id: str) -> Entry:
        if found := self.find_entry(entry_id):
            return found
        raise GoneError

    @property
    def hidden(self) -> list[Entry]:
        """The rolls that have yet to be revealed, oldest first."""
        found = map(self.find_entry, self.get(Withheld).entries)
        return [entry for entry in found if entry and entry.secret]

    def rolled_with(self, entry: Entry) -> list[Entry]:
        """The entry, among any others that were rolled at once."""
        if not entry.batch:
            return [entry]
        found, start = [], bisect_left(self.log.keys, _ENTRIES + entry.batch)
        # A batch is named for its first entry, and only another tab's can come between.
        for one in map(self.log.__getitem__, range(start, len(self.log))):
            if one.batch == entry.batch:
                found.append(one)
            elif one.id > entry.id and one.id[12:] == entry.id[12:]:
                break
        return found or [entry]

    @property
    def game(self) -> str:
        """The game whose builder is open, or '' until one has been chosen."""
        return self.get(Seat).builder or next(iter(self.get(Campaign).games), "")

    @property
    def active(self) -> Character | None:
        return self.find(self.get(Seat).active)

    def player(self, rules: str) -> Character | None:
        """The active character, if they can make a roll of this rule set."""
        active = self.active
        return active if active and rules in (active.sheet.rules, "dice") else None
