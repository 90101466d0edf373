"""Characters coming, going and taking their turn at the device."""

from engine.codec.limits import MOST_NAME, Name
from engine.registry import DEFAULT_RULES, rule_set
from engine.table.action import Action, Done, Moment
from engine.table.character import Character
from engine.table.plan import Plan
from engine.table.record import Id, Who
from engine.table.settings import Rules, Seat
from engine.table.state import Table


def seated(table: Table, character: Character | None) -> Table:
    seat = table.get(Seat)
    if character is None:
        return table.put(seat.but(active=""))
    return table.put(seat.but(active=character.id, builder=character.sheet.rules))


def at_builder(table: Table, rules: str) -> Table:
    """Open a rule set's builder, with one of its own characters if there is any."""
    if not table.player(rules) and (party := table.party(rules)):
        return seated(table, party[0])
    return table.put(table.get(Seat).but(builder=rules))


def _joined(table: Table, moment: Moment, character: Character) -> Done:
    character = character.but(id=moment.fresh_id(table))
    return Done(seated(table.put(character), character), f"adding {character.name}")


class Create(Action):
    kind = "create"
    name: Name
    rule_set: Rules = DEFAULT_RULES

    def apply(self, table: Table, moment: Moment) -> Done:
        sheet = rule_set(self.rule_set).sheet
        return _joined(table, moment, Character("", self.name.strip(), sheet))


class AddSample(Action):
    kind = "add-sample"
    rule_set: Rules

    def apply(self, table: Table, moment: Moment) -> Done:
        return _joined(table, moment, rule_set(self.rule_set).sample)


class Adopt(Action):
    """Take in a character from a link. It never replaces one that is here."""

    kind = "adopt"
    character: Character

    def apply(self, table: Table, moment: Moment) -> Done:
        return _joined(table, moment, self.character)


def marked(name: str, mark: str) -> str:
    return f"{name[: MOST_NAME - len(mark) - 3]} ({mark})"


class Duplicate(Action):
    kind = "duplicate"
    who: Id

    def apply(self, table: Table, moment: Moment) -> Done:
        original = table.character(self.who)
        return _joined(table, moment, original.but(name=marked(original.name, "copy")))


class Delete(Action):
    kind = "delete"
    who: Id

    def apply(self, table: Table, moment: Moment) -> Done:
        character = table.character(self.who)
        was_active = table.active == character
        # A rule set may keep records of its own under the character's id.
        table = table.without(key for key in table.records if key.endswith(f":{self.who}"))
        if was_active:
            table = seated(table, next(iter(table.characters), None))
        return Done(table, f"deleting {character.name}", f"Deleted {character.name}.")


class Switch(Action):
    kind = "switch"
    who: Who = ""

    def apply(self, table: Table, moment: Moment) -> Done:
        return Done(seated(table, table.character(self.who) if self.who else None), "")


class OpenBuilder(Action):
    """Go to a rule set's builder, and put a plan in it if one is given."""

    kind = "open-builder"
    rule_set: Rules
    plan: Plan | None = None

    def apply(self, table: Table, moment: Moment) -> Done:
        return Done(at_builder(table.put(self.plan) if self.plan else table, self.rule_set), "")
