"""The roll that the rules call for next."""

from engine.phrases import duration
from engine.table.character import Offer
from engine.tasks.endurance import must_stay_conscious
from engine.tasks.pace import LACKS, cause_name
from engine.tasks.procedures import ConsciousnessRoll, FatigueRoll
from engine.tasks.sheet import Options, TaskSheet


def next_step(sheet: TaskSheet, options: Options) -> Offer | None:
    if must_stay_conscious(sheet, options):
        return Offer("Roll to stay conscious", ConsciousnessRoll())
    if sheet.state.startswith("out"):
        goal = "come round" if sheet.state == "out" else "wake"
        wait = f", after {duration(sheet.minutes_out)}" if sheet.minutes_out else ""
        return Offer(f"Roll to {goal}{wait}", ConsciousnessRoll())
    # Someone who cannot act has stopped exerting themselves, but still goes without.
    for due in sheet.dues:
        if due.cause in LACKS or not sheet.unable:
            return Offer(f"Fatigue roll: {cause_name(due.cause)}", FatigueRoll(due.cause))
    return None
