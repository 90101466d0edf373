"""Numbers as they are typed into a field."""

from engine.errors import TablesideError

_PLAIN = str.maketrans("−–—－＋", "----+", " ")


def whole(text: str | int) -> int:
    if isinstance(text, int):
        return text
    plain = text.translate(_PLAIN)
    digits = plain[1:] if plain.startswith(("+", "-")) else plain
    if not digits.isdecimal():
        raise TablesideError(f"“{text[:20]}” is not a whole number." if plain else "Give a number.")
    if len(digits) > 30:
        raise TablesideError("That number is far too large.")
    return int(plain)
