"""The stored format: one JSON text for each record. See docs/formats.md."""

import json
from itertools import accumulate
from typing import Any

import engine.table.state  # noqa: F401 - defines the kinds of record that belong to no rule set
from engine.codec.convert import decode, encode
from engine.codec.data import DataError
from engine.registry import DEFAULT_RULES, rule_set
from engine.table.character import Character
from engine.table.record import Record

FORMAT = 1
_DEEPEST = 64
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}


def dumps(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _number(text: str) -> int | float:
    """JSON has one kind of number, and some programs write 3 as 3.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


_DECODER = json.JSONDecoder(parse_float=_number)


def _parsed(text: str) -> Any:
    # In a browser, deep nesting overflows the stack and kills Python before it can raise.
    if text.count("[") + text.count("{") > _DEEPEST:
        unquoted = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
        if max(accumulate(filter(None, map(_NESTING.get, unquoted))), default=0) > _DEEPEST:
            raise ValueError("nested too deeply")
    return _DECODER.decode(text)


def loads(text: str) -> Any:
    try:
        return _parsed(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise DataError(f"is not whole JSON (see {where})") from None
    except ValueError:
        raise DataError("holds a number or a nesting that is far too large") from None


def write_record(record: Record) -> str:
    return dumps(encode(record))


def read_record(key: str, text: str) -> Record:
    record = decode(Record, loads(text))
    if record.key != key:
        raise DataError("is stored under the wrong key")
    return record


def salvage_record(key: str, text: str) -> Record | None:
    """As much of a damaged record as can be read."""
    data = _mended(text)
    if type(data) is not dict:
        return None
    kind, has_id, owner = key.partition(":")
    data |= {"kind": kind} | ({"id": owner} if has_id else {})
    attempts = [data]
    if kind == Character.kind:
        # A name or a sheet can be made up, to keep the rest. With neither there is no character.
        blank = encode(rule_set(DEFAULT_RULES).sheet)
        attempts += [data | {"name": "Recovered"}, data | {"sheet": blank}]
    for attempt in attempts:
        try:
            record = decode(Record, attempt, salvage=True)
        except DataError:
            continue
        return record if record.key == key else None
    return None


def _mended(text: str) -> Any:
    """JSON that breaks off, up to the last whole value before the break."""
    try:
        return _parsed(text)
    except json.JSONDecodeError as error:
        text = text[: error.pos]
    except ValueError:
        return None
    closers: list[str] = []
    end, closing, quoted, escaped = 0, "", False, False
    for index, char in enumerate(text[:1_000_000]):
        if quoted:
            quoted, escaped = escaped or char != '"', not escaped and char == "\\"
        elif char == '"':
            quoted = True
        elif char in "{[":
            closers.append("}" if char == "{" else "]")
        elif char == ",":
            end, closing = index, "".join(reversed(closers))
        elif char in "}]" and closers:
            closers.pop()
            end, closing = index + 1, "".join(reversed(closers))
    try:
        return loads(text[:end] + closing)
    except DataError:
        return None
