"""A chain of setups, with what it has banked for the final attack."""

from engine.nexus.check import NexusCheck, NexusResult
from engine.nexus.tables import Banked, Setups
from engine.table.record import Record, Who
from engine.table.state import Table


class Chain(Record):
    kind = "nexus.chain"
    id: Who  # of its character, if any
    setups: Setups = 0
    criticals: Banked = 0
    boons: Banked = 0
    broken: bool = False  # kept as it was, in case the GM lets it go on

    @property
    def live(self) -> bool:
        return not self.broken and bool(self.setups or self.criticals or self.boons)

    def carried_into(self, check: NexusCheck) -> NexusCheck:
        if not self.live or check.action not in ("setup", "attack"):
            return check
        return check.but(
            setups=self.setups, banked_criticals=self.criticals, banked_boons=self.boons
        )


def chain_of(table: Table, who: str) -> Chain:
    found = table.records.get(Chain(who).key)
    return found if isinstance(found, Chain) else Chain(who)


def after_link(who: str, check: NexusCheck, result: NexusResult) -> Chain:
    """It depends on the check and not on the table, so an amended roll can be settled again."""
    if check.action == "attack":
        return Chain(who)
    chain = Chain(who, check.setups, check.banked_criticals, check.banked_boons)
    if result.success:
        return chain.but(setups=chain.setups + 1, criticals=chain.criticals + result.criticals)
    return chain.but(broken=result.botch or result.success is False)
