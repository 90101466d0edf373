"""The backup file, and restoring from one. See docs/formats.md."""

import json
from typing import Annotated

from engine.codec.convert import decode, encode
from engine.codec.data import Data, DataError
from engine.codec.limits import AtMost, OneOf
from engine.errors import TablesideError
from engine.phrases import counted
from engine.table.action import Action, Done, Moment
from engine.table.character import Character
from engine.table.party import marked
from engine.table.record import Record, Time
from engine.table.settings import Shelf
from engine.table.state import Table
from engine.table.stored import FORMAT, loads

MOST_BYTES = 20_000_000


class Backup(Data):
    app: Annotated[str, OneOf("tableside")]
    format: Annotated[int, OneOf(FORMAT)]
    saved: Time
    records: Annotated[tuple[Record, ...], AtMost(5000)]

    @property
    def table(self) -> Table:
        return Table.of(*self.records)


def write_backup(table: Table, time: int) -> str:
    records = tuple(table.records[key] for key in sorted(table.records))
    data = encode(Backup("tableside", FORMAT, time, records))
    # One record a line, and ASCII only, which no editor's choice of encoding can harm.
    lines = ",\n".join(f"  {json.dumps(record)}" for record in data.pop("records"))
    return f'{json.dumps(data)[:-1]}, "records": [\n{lines}\n]}}\n'


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise TablesideError(
            f"This file is too big: a backup is at most {MOST_BYTES // 1_000_000} MB."
        )


def read_backup(content: bytes) -> Backup:
    check_size(len(content))
    text = _text(content).strip().removesuffix("\x1a")
    if not text:
        raise TablesideError("This file is empty.")
    if not text.startswith(("{", "[")):
        raise TablesideError("This is not a Tableside backup: it is not JSON.")
    try:
        data = loads(text)
        if type(data) is not dict or data.get("app") != "tableside":
            raise TablesideError("This is JSON, but not a Tableside backup.")
        if type(data.get("format")) is int and data["format"] > FORMAT:
            raise TablesideError("This backup is from a newer version. Update the app to open it.")
        backup = decode(Backup, data)
    except DataError as error:
        raise TablesideError(f"This backup is damaged. {error}") from None
    if len(backup.table.records) < len(backup.records):
        raise TablesideError("This backup is damaged. It holds one record twice.")
    return backup


def _text(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content)).lstrip("\ufeff")
    except UnicodeDecodeError:
        raise TablesideError("This is not a Tableside backup: it is not Unicode text.") from None


class Restore(Action):
    backup: Backup
    merge: bool

    def apply(self, table: Table, moment: Moment) -> Done:
        incoming = self.backup.table
        after = _merged(table, incoming, moment) if self.merge else incoming
        count = len(after.characters) - (len(table.characters) if self.merge else 0)
        verb = "Merged in" if self.merge else "Restored"
        return Done(after, "restoring the backup", f"{verb} {counted(count, 'character')}.")


def _merged(table: Table, incoming: Table, moment: Moment) -> Table:
    """What is here stays. A character or saved roll that differs in the two is kept twice."""
    merged = Table({**incoming.records, **table.records})
    for theirs in incoming.characters:
        copy = theirs.but(name=marked(theirs.name, "backup"))
        if not any(_same(ours, theirs) or _same(ours, copy) for ours in merged.characters):
            merged = merged.put(copy.but(id=moment.fresh_id(merged)))
    shelf = table.get(Shelf).saved
    for saved in incoming.get(Shelf).saved:
        clashes = any(ours.name == saved.name for ours in shelf)
        kept = saved.but(name=marked(saved.name, "backup")) if clashes else saved
        if saved not in shelf and kept not in shelf:
            shelf += (kept,)
    return merged.put(Shelf(shelf)) if shelf else merged


def _same(one: Character, other: Character) -> bool:
    return one.but(id=other.id) == other
