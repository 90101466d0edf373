"""Changes one field deep inside a value, by a path such as `sheet.skills.2.rank`."""

from collections.abc import Callable
from typing import Any, get_args

from engine.codec.convert import D, encode, parts, reader
from engine.codec.data import Data, DataError
from engine.errors import GoneError

# From the field's JSON data to its new JSON data.
Change = Callable[[Any], Any]


def edited(value: D, path: str, change: Change) -> D:
    result: D = _edited(value, type(value), path.split("."), change, "")
    return result


def _edited(value: Any, hint: Any, steps: list[str], change: Change, field: str) -> Any:
    if not steps:
        try:
            return reader(hint)(change(encode(value)), False)
        except DataError as error:
            # The player is looking at the field, and needs no path to it.
            raise DataError(error.problem, *(error.path[-1:] or (field,))) from None
    step, *rest = steps
    if isinstance(value, Data) and step in value.field_types:
        inner = _edited(getattr(value, step), value.field_types[step], rest, change, step)
        return value.with_field(step, inner)
    if type(value) is tuple and step.isdecimal() and (index := int(step)) < len(value):
        item = _edited(value[index], get_args(parts(hint)[0])[0], rest, change, field)
        return (*value[:index], item, *value[index + 1 :])
    raise GoneError
