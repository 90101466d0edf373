"""Spending a hero point on a roll."""

from engine.dice.source import recorded, with_faces
from engine.errors import TablesideError
from engine.nexus.check import NexusCheck, NexusResult
from engine.nexus.sheet import NexusSheet
from engine.table.action import Action, Done, Moment
from engine.table.amending import amendable, amended
from engine.table.character import sheet_of
from engine.table.entry import Entry
from engine.table.record import Id
from engine.table.state import Table


def may_spend(check: NexusCheck, result: NexusResult) -> bool:
    return check.primary or not result.botch


def spent_on(entry: Entry) -> bool:
    """The new face stands, so a roll takes one point at most."""
    return bool(entry.replaced) or (isinstance(entry.check, NexusCheck) and entry.check.negated)


class SpendHeroPoint(Action):
    kind = "nexus.hero-point"
    entry: Id
    negate: bool = False

    def apply(self, table: Table, moment: Moment) -> Done:
        entry = amendable(table, self.entry)
        character, check = table.find(entry.who), entry.check
        sheet = sheet_of(character, NexusSheet)
        if not (character and sheet and isinstance(check, NexusCheck)):
            raise TablesideError("Only a Nexus character’s own check can take a hero point.")
        result = with_faces(check.resolve, entry.faces)
        if not sheet.hero_points:
            raise TablesideError(f"{character.name} has no hero point to spend.")
        if spent_on(entry):
            raise TablesideError("A hero point has been spent on this roll, and the result stands.")
        if not may_spend(check, result):
            moment.refuse("On a botch, a hero point needs a primary skill. The point is kept.")
        if self.negate and not result.botch:
            raise TablesideError("This roll is not a botch.")
        table = table.put(character.but(sheet=sheet.but(hero_points=sheet.hero_points - 1)))
        if self.negate:
            entry = entry.but(check=check.but(negated=True))
            return amended(table, entry, "Hero point: the botch is negated")
        _, faces = recorded(check.resolve, moment.source)
        mark = f"Hero point: {result.face} rerolled to {faces[0]}"
        return amended(table, entry.but(faces=faces), mark, entry.report.dice)
