"""Plays a throw-away table before the snapshot is taken, so that it holds warm caches."""

from engine.codec.convert import checked
from engine.registry import RULE_SETS
from engine.table.action import Moment, reduce
from engine.table.party import AddSample
from engine.table.plan import DicePlan
from engine.table.rolling import Roll
from engine.table.state import Table
from ui.screen import TABS, Screen, View
from ui.shell import first_screen, regions
from ui.views.check import roll_action


def rehearse() -> None:
    table, moment = Table(), Moment(max, 0)
    for rules in RULE_SETS:
        table = reduce(table, checked(AddSample(rules)), moment).table
        for roll in (Roll(DicePlan("1d20")), roll_action(table)):
            table = reduce(table, checked(roll), moment).table
            regions(View(table, Screen(columns=len(TABS))))
    first_screen()
