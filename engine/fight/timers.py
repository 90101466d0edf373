"""Conditions that last a number of rounds: starting, ending and restoring them."""

from engine.fight.order import Fight, Timer
from engine.phrases import listed
from engine.table.character import Character, Condition, named
from engine.table.state import Table

_ENDED_KEPT = 100


def with_conditions(character: Character, *conditions: Condition) -> Character:
    sheet = character.sheet
    return character.but(sheet=sheet.but(conditions=conditions).edited_from(sheet))


def _running(table: Table, timer: Timer) -> Condition | None:
    """None if it has ended, or been removed by hand."""
    character = None if timer.ended else table.find(timer.who)
    own = character.sheet.conditions if character else ()
    return next((one for one in own if one.id == timer.condition and one.lasts == "rounds"), None)


def started(table: Table, fight: Fight) -> Fight:
    """With a timer for each condition that has none, and without those that time nothing.

    One from before the fight counts whole rounds from its start.
    """
    ended = [timer for timer in fight.timers if timer.ended and table.find(timer.who)]
    running = [timer for timer in fight.timers if _running(table, timer)]
    timed = {(timer.who, timer.condition) for timer in running}
    for one in table.cast(fight.game):
        for condition in one.sheet.conditions:
            if condition.lasts == "rounds" and (one.id, condition.id) not in timed:
                last = fight.round + condition.rounds
                running.append(Timer(one.id, condition.id, last, fight.turn, fight.turn))
    return fight.but(timers=(*ended[-_ENDED_KEPT:], *running))


def rounds_left(fight: Fight, who: str, condition: Condition) -> int:
    """How many more times its place must come round."""
    for timer in fight.timers:
        if (timer.who, timer.condition) == (who, condition.id) and not timer.ended:
            to_come = not (timer.place and fight.come_up(timer.place))
            return timer.round - fight.round + to_come
    return condition.rounds


def in_step(table: Table, fight: Fight) -> tuple[Table, str]:
    """The table with this fight and the conditions that hold at its turn, and what changed."""
    timers: list[Timer] = []
    news: dict[tuple[str, str], list[str]] = {}
    for timer in fight.timers:
        over, one = fight.over(timer), table.find(timer.who)
        if one and over and (condition := _running(table, timer)):
            rest = (other for other in one.sheet.conditions if other is not condition)
            table, timer = table.put(with_conditions(one, *rest)), timer.but(ended=condition)
            news.setdefault((condition.name, "ends"), []).append(one.name)
        elif one and timer.ended and not over:
            if named(one.sheet.conditions, timer.ended.name):
                continue  # it has been given afresh since
            back = timer.ended.but(id=free_id(one))
            table = table.put(with_conditions(one, *one.sheet.conditions, back))
            timer = timer.but(ended=None, condition=back.id)
            news.setdefault((back.name, "is back"), []).append(one.name)
        timers.append(timer)
    anchors = {timer.place for timer in timers}
    places = tuple(one for one in fight.places if one.id in anchors or table.find(one.id))
    # The same tuple, as at most turns, need not be checked again.
    places = fight.places if len(places) == len(fight.places) else places
    said = (f"“{name}” {verb} for {few(names)}." for (name, verb), names in news.items())
    return table.put(fight.but(timers=tuple(timers), places=places)), " ".join(said)


def free_id(character: Character) -> str:
    taken = {one.id for one in character.sheet.conditions}
    return next(name for name in map(str, range(1, len(taken) + 2)) if name not in taken)


def few(names: list[str]) -> str:
    return listed(names if len(names) < 5 else [*names[:3], f"{len(names) - 3} others"])
