"""Rolling a plan."""

from typing import Annotated

from engine.codec.limits import AtMost, Label
from engine.dice.source import FaceNeededError, recorded
from engine.table.action import Action, Done, Moment
from engine.table.character import Character
from engine.table.entry import Entry
from engine.table.plan import Plan
from engine.table.record import Id
from engine.table.state import MOST_CHARACTERS, Table


def throw(
    table: Table, moment: Moment, plan: Plan, character: Character | None, **details: str
) -> tuple[Table, Entry]:
    """Roll, change the trackers, and log both. `details` are further fields of the entry."""
    check = plan.build(table, character)
    moment.refuse(plan.refusal(table, character))
    if character:
        details = {"who": character.id, "name": character.name} | details
    try:
        _, faces = recorded(check.resolve, moment.source)
    except FaceNeededError as error:
        error.add_note(" · ".join(filter(None, [details.get("name"), check.heading])))
        raise
    entry = Entry(moment.fresh_id(table), moment.time, check, faces, plan=plan, typed=moment.typed)
    return settled(table, entry.but(**details))


def settled(table: Table, entry: Entry) -> tuple[Table, Entry]:
    if entry.plan:
        table, effects = entry.plan.settle(table, entry)
        entry = entry.but(effects=effects)
    return table.put(entry), entry


class Roll(Action):
    kind = "roll"
    plan: Plan
    who: Annotated[tuple[Id, ...], AtMost(MOST_CHARACTERS)] = ()
    title: Label = ""
    from_builder: bool = False

    def apply(self, table: Table, moment: Moment) -> Done:
        batch = moment.fresh_id(table) if len(self.who) > 1 else ""
        for who in self.who or ("",):
            character = table.character(who) if who else None
            table, entry = throw(table, moment, self.plan, character, title=self.title, batch=batch)
        if self.from_builder:
            table = table.put(self.plan.spent())
        return Done(table, f"the roll of {self.title or entry.check.heading}", shows=entry.id)
