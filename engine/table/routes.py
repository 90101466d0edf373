"""Reads the part of an address after `#`, as people really type and paste it."""

from engine.values import Value

_SENTENCE_ENDS = ".,;:'\"?…’”» \t\r\n"
_HEX = "0123456789abcdefABCDEF"


class Route(Value):
    """`#/roll/2d6+3` has the name `roll` and the rest `2d6+3`."""

    name: str
    rest: str = ""


def read_route(address: str) -> Route:
    """`address` may be a whole link, even one inside a message, or its fragment alone."""
    if "#" not in address:
        address = address.replace("%23", "#", 1)
    # The message around a link may have a `#` of its own.
    fragment = address[max(address.find("#/"), 0) :].partition("#")[2]
    if fragment[:3].upper() == "%2F":
        fragment = unescaped(fragment)
    name, _, rest = _without_query(fragment).lstrip("/").partition("/")
    rest = unescaped(rest).rstrip(_SENTENCE_ENDS)
    return Route(name.rstrip(_SENTENCE_ENDS + "!)]>").lower(), rest)


def _without_query(fragment: str) -> str:
    """Cut at an added `?name=` or `&name=`. Inside a label, such text is the label's own."""
    depth = 0
    plain = fragment.replace("%5b", "%5B").replace("%5d", "%5D")
    plain = plain.replace("%5B", "[  ").replace("%5D", "]  ")
    for index, char in enumerate(plain):
        depth = max(0, depth + (char == "[") - (char == "]"))
        if char in "?&" and not depth:
            name, equals, _ = fragment[index + 1 : index + 60].partition("=")
            if equals and name.replace("-", "_").replace(".", "_").isidentifier():
                return fragment[:index]
    return fragment


def unescaped(text: str) -> str:
    """Percent-decoding that keeps `+`, and a `%` that starts no escape, as in `d%`."""
    first, *pieces = text.split("%")
    raw = first.encode(errors="replace")
    for piece in pieces:
        escape = len(piece) > 1 and piece[0] in _HEX and piece[1] in _HEX
        raw += bytes.fromhex(piece[:2]) if escape else b"%"
        raw += piece[2 * escape :].encode(errors="replace")
    return raw.decode(errors="replace")
