"""A busy table: 30 characters and a full log."""

import random

from engine.registry import RULE_SETS, rule_set
from engine.table.action import Moment, reduce
from engine.table.party import Adopt
from engine.table.plan import DicePlan
from engine.table.rolling import Roll
from engine.table.state import MOST_ENTRIES, Table
from engine.table.stored import FORMAT, write_record
from ui.storage import PREFIX

START = 1_790_000_000_000


def crowded_table(characters=30, rolls=MOST_ENTRIES):
    chance, table = random.Random(1), Table()
    samples = [rule_set(name).sample for name in RULE_SETS]
    for count in range(characters):
        sample = samples[-1 - count % len(samples)]
        action = Adopt(sample.but(name=f"{sample.name} {count + 1}"))
        table = reduce(table, action, Moment(chance.choice, START)).table
    for count in range(rolls):
        who = chance.choice(table.characters)
        dice = [DicePlan(text) for text in ("1d20+5", "4d6kh3", "8d6")]
        plan = chance.choice([saved.plan for saved in who.saved] * 3 + dice)
        moment = Moment(chance.choice, START + 20_000 * count)
        table = reduce(table, Roll(plan, (who.id,)), moment).table
    return table


def storage_of(table):
    records = {PREFIX + key: write_record(record) for key, record in table.records.items()}
    return records | {PREFIX + "format": str(FORMAT)}


def crowded_storage() -> dict[str, str]:
    return storage_of(crowded_table())
