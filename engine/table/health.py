"""Health is the counter that a sheet marks as such. Shields are used up before it."""

from engine.errors import TablesideError
from engine.table.character import MOST_POINTS, Character, Counter, named
from engine.table.remark import Movement

UNSET_HEALTH = Counter("Health", role="health", unset=True)


def health(character: Character) -> Counter | None:
    for one in character.counters:
        if one.role == "health":
            return one
    return None


def known_health(character: Character) -> Counter | None:
    found = health(character)
    return found if found and not found.unset else None


def shielding(character: Character) -> int:
    return sum(max(one.value, 0) for one in character.counters if one.role == "shield")


def is_wound(character: Character, moved: Movement) -> bool:
    vital = (one.name for one in character.counters if one.role)
    return moved.now < moved.was and moved.tracker in vital


def with_health(character: Character) -> Character:
    """With a health counter, if only an unset one."""
    if health(character):
        return character
    taken = named(character.counters, UNSET_HEALTH.name)
    new = UNSET_HEALTH.but(name="Health in a fight") if taken else UNSET_HEALTH
    return character.but(counters=(new, *character.counters))


def with_full_health(character: Character, points: int) -> Character:
    """Damage taken while health was unset still counts."""
    if points > MOST_POINTS:
        raise TablesideError(f"Health can be at most {MOST_POINTS:,}.")
    character = with_health(character)
    old = health(character) or UNSET_HEALTH
    value = points + (old.value if old.unset else 0)
    return _replaced(character, old, old.but(value=value, maximum=max(points, 0), unset=False))


def with_health_roll(character: Character, roll: str) -> Character:
    character = with_health(character)
    old = health(character) or UNSET_HEALTH
    return _replaced(character, old, old.but(roll=roll))


def damaged(character: Character, amount: int) -> Character:
    character, left = with_health(character), max(amount, 0)
    for shield in character.counters:
        if shield.role == "shield" and (taken := min(max(shield.value, 0), left)):
            character = _replaced(character, shield, shield.at(shield.value - taken))
            left -= taken
    old = health(character) or UNSET_HEALTH
    return _replaced(character, old, old.at(max(old.value - left, -MOST_POINTS)))


def healed(character: Character, amount: int) -> Character:
    if not (old := health(character)):
        return character
    most = 0 if old.unset else MOST_POINTS
    return _replaced(character, old, old.at(min(old.value + max(amount, 0), most)))


def _replaced(character: Character, old: Counter, new: Counter) -> Character:
    return character.but(counters=tuple(new if one is old else one for one in character.counters))
