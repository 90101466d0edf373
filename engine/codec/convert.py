"""One reader and one writer serve storage, backups, links, forms and the command line."""

from collections.abc import Callable
from functools import cache
from types import NoneType
from typing import Annotated, Any, TypeVar, get_args, get_origin

from engine.codec.data import Data, DataError, Kinded, class_of

D = TypeVar("D", bound=Data)
Reader = Callable[[Any, bool], Any]

_PLAIN = {bool: "true or false", int: "a whole number", str: "text"}


def encode(value: Any) -> Any:
    """JSON data. A field at its default is left out."""
    if type(value) is tuple:
        return [encode(item) for item in value]
    if not isinstance(value, Data):
        return value
    data = {"kind": value.kind} if isinstance(value, Kinded) else {}
    state, defaults = vars(value), value.field_defaults
    for name in value.field_types:
        if name not in defaults or state[name] != defaults[name]:
            data[name] = encode(state[name])
    return data


def decode(cls: type[D], data: Any, *, salvage: bool = False) -> D:
    """Raises `DataError`. To `salvage` is to leave out what is wrong, where the rest can stand."""
    hint: Any = cls
    value: D = reader(hint)(data, salvage)
    return value


def checked(value: D) -> D:
    """Raises `DataError` for a value that could be written but not read back."""
    return decode(type(value), encode(value))


def parts(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    """The type and the limits in a hint, whether or not it also allows None."""
    if NoneType in get_args(hint):
        hint = get_args(hint)[0]
    if get_origin(hint) is Annotated:
        return get_args(hint)[0], get_args(hint)[1:]
    return hint, ()


@cache
def reader(hint: Any) -> Reader:
    optional = NoneType in get_args(hint)
    base, limits = parts(hint)
    if base in _PLAIN:
        return _plain_reader(base, limits, optional)
    if get_origin(base) is tuple:
        read = _list_reader(reader(get_args(base)[0]))
    else:
        read = _data_reader(base)
    if not (limits or optional):
        return read

    def read_limited(data: Any, salvage: bool) -> Any:
        if data is None and optional:
            return None
        value = read(data, salvage)
        for limit in limits:
            if problem := limit(value):
                raise DataError(problem)
        return value

    return read_limited


def _plain_reader(base: type, limits: tuple[Any, ...], optional: bool) -> Reader:
    """In one call, since a full log has thousands of these to read at every start."""

    def read(data: Any, salvage: bool) -> Any:
        if type(data) is not base:
            if data is None and optional:
                return None
            raise DataError(f"must be {_PLAIN[base]}")
        if type(data) is str and not data.isascii():
            try:
                data.encode()
            except UnicodeEncodeError:
                raise DataError("holds half of a character") from None
        for limit in limits:
            if problem := limit(data):
                raise DataError(problem)
        return data

    return read


def _list_reader(read_item: Reader) -> Reader:
    def read(data: Any, salvage: bool) -> Any:
        if type(data) is not list:
            raise DataError("must be a list")
        items = []
        for index, item in enumerate(data):
            try:
                items.append(read_item(item, salvage))
            except DataError as error:
                if not salvage:
                    raise error.under(index) from None
        return tuple(items)

    return read


@cache
def _field_readers(cls: Any) -> dict[str, Reader]:
    return {name: reader(hint) for name, hint in cls.field_types.items()}


def _data_reader(base: type[Data]) -> Reader:
    kinded = issubclass(base, Kinded)

    def read(data: Any, salvage: bool) -> Any:
        if type(data) is not dict:
            raise DataError("must be an object")
        cls: Any = _class_named(base, data.get("kind")) if kinded else base
        readers, value = _field_readers(cls), object.__new__(cls)
        fields = vars(value)  # filled in place, as the names are checked here anyway
        fields.update(cls.field_defaults)
        for name, item in data.items():
            try:
                if name in readers:
                    fields[name] = readers[name](item, salvage)
                elif not (kinded and name == "kind"):
                    raise DataError("is not a known field")
            except DataError as error:
                if not salvage:
                    raise error.under(name[:40]) from None
        if len(fields) < len(readers):
            raise DataError("is missing", next(name for name in readers if name not in fields))
        if problem := value.flaw():
            raise DataError(problem)
        return value

    return read


def _class_named(base: type[Data], kind: object) -> type[Data]:
    cls = class_of(kind) if isinstance(kind, str) else None
    if cls is None or not issubclass(cls, base):
        raise DataError(f"is not a known kind of {base.__name__.lower()}", "kind")
    return cls
