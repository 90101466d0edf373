"""The rule set's tables. Their keys are part of the stored format."""

from typing import Annotated

from engine.codec.limits import Between, OneOf
from engine.values import Value

# The numbers that the DM may choose. Trivial's 1 stands for 1.51.
GRADES = {
    "trivial": range(1, 2),
    "easy": range(6, 7),
    "standard": range(11, 12),
    "hard": range(16, 17),
    "very-hard": range(18, 20),
    "trying": range(20, 21),
    "master": range(21, 26),
    "legendary": range(26, 31),
}
TRIVIAL_PERCENTILE = 51


class Roll(Value):
    name: str
    group: str
    # "grade": d20 against a grade. "number": d20 against a number. "d10": no verdict.
    # "percent": d100, rolled low.
    way: str = "grade"
    under: str = ""  # the ability that it is shown under


ROLLS = {
    "charisma": Roll("Charisma", "Checks"),
    "intimidation": Roll("Intimidation", "Checks", under="charisma"),
    "persuasion": Roll("Persuasion", "Checks", under="charisma"),
    "constitution": Roll("Constitution", "Checks"),
    "dexterity": Roll("Dexterity", "Checks"),
    "initiative": Roll("Initiative", "Checks", "d10", "dexterity"),
    "surprise": Roll("Surprise", "Checks", "d10", "dexterity"),
    "intelligence": Roll("Intelligence", "Checks"),
    "investigation": Roll("Investigation", "Checks", under="intelligence"),
    "proficiency": Roll("Proficiency", "Checks"),
    "strength": Roll("Strength", "Checks"),
    "prowess": Roll("Prowess", "Checks", under="strength"),
    "wisdom": Roll("Wisdom", "Checks"),
    "awareness": Roll("Awareness", "Checks", under="wisdom"),
    "poison": Roll("Poison/Paralysis", "Saves"),
    "death": Roll("Death/Petrification", "Saves"),
    "magic": Roll("Cleric/Magical Power", "Saves"),
    "breath": Roll("Breath Weapons/Elemental Power", "Saves"),
    "concentration": Roll("Concentration", "Saves"),
    "willpower": Roll("Willpower", "Saves"),
    "to_hit": Roll("To hit", "Other", "number"),
    "turn_undead": Roll("Turn undead", "Other", "number"),
    "thieving": Roll("Thieving (d100)", "Other", "percent"),
}

_DAMAGE = "hit dice", "spell damage or effect", "weapon damage"
USES = {
    4: _DAMAGE,
    6: (*_DAMAGE, "ability scores"),
    8: _DAMAGE,
    10: (*_DAMAGE, "initiative", "surprise"),
    12: _DAMAGE,
    20: ("checks", "saves", "to hit", "turning undead", "spell damage or effect"),
    100: ("thieving skills", "critical severity", "psionic points", "spell effect"),
}
# The uses that are checks, and the roll that each opens.
CHECKED_USES = {
    "initiative": "initiative",
    "surprise": "surprise",
    "checks": "proficiency",
    "saves": "poison",
    "to hit": "to_hit",
    "turning undead": "turn_undead",
    "thieving skills": "thieving",
}


def grade_name(grade: str) -> str:
    return grade.replace("-", " ").title()


Grade = Annotated[str, OneOf(*GRADES)]
Shift = Annotated[int, Between(-99, 99)]
Percent = Annotated[int, Between(0, 200)]
