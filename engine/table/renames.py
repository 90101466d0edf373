"""Saved rolls name the skills and gear they use, and must follow when one is renamed."""

from typing import Any

from engine.codec.data import Data

# From a sheet's list and an old name, in any case, to the new name.
Renames = dict[tuple[str, str], str]


def renames(before: Data, after: Data) -> Renames:
    found = {}
    for field in before.field_types:
        old, new = getattr(before, field), getattr(after, field, None)
        if type(old) is type(new) is tuple and len(old) == len(new):
            for was, now in zip(old, new, strict=True):
                if hasattr(was, "name") and was.name != now.name:
                    found[field, was.name.casefold()] = now.name
    return found


def followed(value: Any, renamed: Renames, source: str = "") -> Any:
    if type(value) is tuple:
        return tuple(followed(item, renamed, source) for item in value)
    if isinstance(value, str):
        return renamed.get((source, value.casefold()), value)
    if not isinstance(value, Data):
        return value
    return value.but(
        **{
            field: followed(getattr(value, field), renamed, value.refers.get(field, ""))
            for field in value.field_types
        }
    )
