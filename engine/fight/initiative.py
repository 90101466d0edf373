"""Rolling for a place in the order."""

from collections.abc import Sequence

from engine.actions.action import Moment
from engine.actions.rolling import throw
from engine.checks.check import Check
from engine.codec.limits import MOST_NAME, Name
from engine.fight.contract import combat
from engine.fight.order import Fight, Options, Place, listing
from engine.phrases import number
from engine.table.character import Character
from engine.table.entry import Entry
from engine.table.plan import Plan
from engine.table.record import NO_ID
from engine.table.state import Table


class InitiativePlan(Plan):
    kind = "fight.initiative"
    reusable = False
    game: Name
    surprise: bool = False

    @property
    def rules(self) -> str:
        return self.game

    def needs(self) -> tuple[str, ...]:
        return (f"{self.game}.sheet",)

    def missing(self, table: Table, character: Character | None) -> str:
        fits = character and character.sheet.rules == self.game
        return "" if fits else "Initiative takes its numbers from a sheet. Choose who rolls."

    def build(self, table: Table, character: Character | None) -> Check:
        game = combat(self.game)
        if character is None or self.missing(table, character):
            character = Character(NO_ID, "Anyone", game.sheet)
        return game.initiative(character, self.surprise)

    def settle(self, table: Table, entry: Entry) -> tuple[Table, tuple[str, ...]]:
        """An amended roll moves those who stand where it put them."""
        fight, total, modifier = table.get(Fight), entry.report.total, modifier_in(entry)
        theirs = [one for one in fight.places if one.rolled == entry.id and table.find(one.id)]
        moved = [one for one in theirs if one.rank != (total, modifier)]
        if not moved:
            return table, entry.effects
        for old in moved:
            fight = re_placed(table, fight, old.but(total=total, modifier=modifier))
        return table.put(fight), (f"Now at {number(total)} in the order",)


def modifier_in(entry: Entry) -> int:
    """What the total has beyond its dice, which breaks a tie."""
    return entry.report.total - sum(die.value for die in entry.report.dice if die.kept)


def rolled_places(
    table: Table, moment: Moment, fight: Fight, rollers: Sequence[Character]
) -> tuple[Table, list[Place], str]:
    """The table with their rolls in its log, a place for each, and the last roll's id."""
    plan = InitiativePlan(fight.game, fight.roll == "surprise")
    each = table.get(Options).roll_each
    groups: dict[object, list[Character]] = {}
    for one in sorted(rollers, key=listing):
        alike = one.kin and one.side != "party" and not each
        key = (one.kin, one.side, plan.build(table, one)) if alike else one.id
        groups.setdefault(key, []).append(one)
    batch, last = moment.fresh_id(table) if len(groups) > 1 else "", ""
    places: list[Place] = []
    for first, *rest in groups.values():
        table, entry = throw(table, moment, plan, first, batch=batch, openly=True)
        if rest:
            count = f" ×{len(rest) + 1}"
            table = table.put(entry.but(name=first.kin[: MOST_NAME - len(count)] + count))
        total, modifier, last = entry.report.total, modifier_in(entry), entry.id
        places += [Place(total, modifier, rolled=last, id=one.id) for one in (first, *rest)]
    return table, places, last


def ranked(table: Table, places: Sequence[Place]) -> tuple[Place, ...]:
    listed = sorted(places, key=lambda place: listing(table.character(place.id)))
    return tuple(sorted(listed, key=lambda place: place.rank, reverse=True))


def index_for(table: Table, fight: Fight, new: Place) -> int:
    """Where a place belongs in an order that has been rolled."""
    own = listing(table.character(new.id))
    for index, place in enumerate(fight.places):
        other = table.find(place.id)
        if place.rank < new.rank or (place.rank == new.rank and other and own < listing(other)):
            return index
    return len(fight.places)


def re_placed(table: Table, fight: Fight, new: Place) -> Fight:
    """With someone moved to where their new total belongs. The turn stays where it is."""
    fight = fight.lifted(new.id)
    return fight.with_place(new, index_for(table, fight, new))
