"""The choices behind a roll, in the game's own terms."""

from typing import Any, ClassVar, Self

from engine.checks.check import terms
from engine.codec.limits import Bonus, Count, Difficulty, Label
from engine.dice.source import with_faces
from engine.nexus.chain import after_link, chain_of
from engine.nexus.check import NexusCheck
from engine.nexus.sheet import Attribute, Defence, NexusSheet, Options, Skill, Weapon
from engine.nexus.tables import ACTIONS, SETUP_BONUS, Act, Rank, Width
from engine.phrases import counted
from engine.table.character import Character, named, sheet_of
from engine.table.entry import Entry
from engine.table.plan import Plan
from engine.table.record import Who
from engine.table.state import Table


class NexusPlan(Plan):
    kind = "nexus.plan"
    refers: ClassVar[dict[str, str]] = {
        "attribute": "attributes",
        "skill": "skills",
        "weapon": "weapons",
    }

    action: Act = "check"
    dc: Difficulty = 15
    open: bool = False  # the GM keeps the DC secret
    target: Who = ""  # whose defence is the DC
    defence: Label = ""

    # None follows the weapon's own skill, and the skill's own attribute.
    weapon: Label | None = None
    skill: Label | None = None
    attribute: Label | None = None

    # These stand in for a skill, and for a weapon or a trap.
    modifier: Bonus = 0
    rank: Rank = "ordinary"
    damage: Count | None = None

    bonus: Bonus = 0
    threat: Width = 0
    error: Width = 0

    def with_field(self, name: str, value: Any) -> Self:
        following: dict[str, dict[str, Any]] = {
            "action": {"damage": None} if "trap" in (value, self.action) else {},
            "weapon": {"skill": None, "attribute": None},
            "skill": {"attribute": None},
            "dc": {"open": False, "target": ""},
            "target": {"open": False},
        }
        return self.but(**{name: value} | following.get(name, {}))

    @property
    def fighting(self) -> bool:
        return self.action in ("attack", "setup")

    def picks(self, sheet: NexusSheet) -> tuple[Weapon | None, Skill | None, Attribute | None]:
        weapon = None
        if self.fighting:
            first = next(iter(sheet.weapons), None)
            weapon = first if self.weapon is None else named(sheet.weapons, self.weapon)
        skill = named(sheet.skills, weapon.skill if weapon and self.skill is None else self.skill)
        usual = skill.attribute if skill and self.attribute is None else self.attribute
        return weapon, skill, named(sheet.attributes, usual)

    def defended_by(self, table: Table) -> Defence | None:
        sheet = sheet_of(table.find(self.target), NexusSheet) if self.fighting else None
        if not sheet or not sheet.defences:
            return None
        return named(sheet.defences, self.defence) or sheet.defences[0]

    def build(self, table: Table, character: Character | None) -> NexusCheck:
        sheet, options = sheet_of(character, NexusSheet), table.get(Options)
        weapon, skill, attribute = self.picks(sheet) if sheet else (None, None, None)
        defence = self.defended_by(table)
        tool = weapon or skill or attribute
        title = ACTIONS[self.action] + (f": {tool.name}" if tool else "")
        # A setup's own effects are the table's to say, so only an attack takes a weapon's damage.
        damage = weapon.damage if weapon and self.action == "attack" else self.damage
        check = NexusCheck(
            title + (f", against {table.character(self.target).name}" if defence else ""),
            self.action,
            terms(
                (attribute.name, attribute.value) if attribute else ("", 0),
                (skill.name, skill.modifier) if skill else ("", 0),
                ("attribute and skill", 0 if sheet else self.modifier),
                ("bonus" if self.bonus > 0 else "penalty", self.bonus),
            ),
            None if self.open else defence.dc if defence else self.dc,
            skill.rank if skill else "ordinary" if sheet else self.rank,
            bool(skill and skill.primary),
            self.threat + (weapon.threat if weapon else 0),
            self.error + (weapon.error if weapon else 0),
            damage if self.action in ("attack", "trap") else None,
            many_boons=options.many_boons,
            margin_criticals=options.margin_criticals,
        )
        return chain_of(table, character.id if character else "").carried_into(check)

    def settle(self, table: Table, entry: Entry) -> tuple[Table, tuple[str, ...]]:
        check = entry.check
        if not (self.fighting and isinstance(check, NexusCheck)):
            return table, ()
        if _overtaken(table, entry):
            return table, ("The chain has moved on since, and stays as it is",)
        chain = after_link(entry.who, check, result := with_faces(check.resolve, entry.faces))
        gone = check.action == "attack" or (entry.who and not table.find(entry.who))
        table = table.without([chain.key]) if gone else table.put(chain)
        if check.action == "attack":
            return table, ("The chain is spent",) if check.setups or check.bank else ()
        if not result.success:
            return table, ("The chain ends",) if chain.broken else ()
        banked = f", {counted(chain.criticals, 'critical')} banked" if chain.criticals else ""
        return table, (f"The next link has +{SETUP_BONUS * chain.setups}{banked}",)

    def spent(self) -> Self:
        return self.but(bonus=0, threat=0, error=0)

    def request(self, table: Table, secret: bool) -> "NexusPlan":
        defence, hidden = self.defended_by(table), secret or self.open
        dc = NexusPlan().dc if hidden else defence.dc if defence else self.dc
        return self.but(
            dc=dc, open=hidden, target="", defence="", weapon=None, modifier=0, rank="ordinary"
        )


def _overtaken(table: Table, entry: Entry) -> bool:
    """Whether the same character has made a later link."""
    for later in reversed(table.log):
        if later.id <= entry.id:
            return False
        if later.who == entry.who and isinstance(later.plan, NexusPlan) and later.plan.fighting:
            return True
    return False
