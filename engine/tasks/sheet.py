"""A character's attributes, skills and trackers."""

from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

from engine.codec.data import Data
from engine.codec.limits import AtMost, Between, Bonus, Count, Label, OneOf, Sentence
from engine.phrases import counted
from engine.table.character import Named, Offer, Sheet, named
from engine.table.record import Record
from engine.tasks.modifiers import Modifier, for_skill, present
from engine.tasks.pace import CAUSES, RestMinutes
from engine.tasks.tables import MAN, Armour, Quality, Ranks, Score, Size, size_row

if TYPE_CHECKING:
    from engine.table.state import Table

# "out" rolls again within minutes. "out-long" follows a second failure, and lasts for hours.
STATES = {"conscious": "conscious", "out": "out", "out-long": "out for hours", "dead": "dead"}
FATAL_DC = 21
MOST_DUE = 9999


class Options(Record):
    kind = "tasks.options"
    unskilled_endurance: bool = True
    injury_penalty: bool = True
    any_condition: bool = False


class Skill(Named):
    ranks: Ranks = 1


class Gear(Named):
    quality: Quality = 0


class Condition(Named):
    value: Bonus = 0
    note: Sentence = ""


class Illness(Named):
    dc: Annotated[int, Between(1, FATAL_DC - 1)] = 9
    type: Annotated[str, OneOf("infection", "curse")] = "infection"


class Due(Data):
    """Fatigue rolls that the travel clock has called for."""

    cause: Annotated[str, OneOf(*CAUSES)]
    count: Annotated[int, Between(1, MOST_DUE)] = 1
    rest: RestMinutes = "0"  # the minutes of rest that skip one, for exhaustion


class TaskSheet(Sheet):
    kind = "tasks.sheet"
    refers: ClassVar[dict[str, str]] = {"endurance": "skills"}

    strength: Score = 0
    constitution: Score = 0
    dexterity: Score = 0
    intelligence: Score = 0
    wisdom: Score = 0
    charisma: Score = 0
    size: Size = MAN
    armour: Armour = "nothing"
    skills: Annotated[tuple[Skill, ...], AtMost(100)] = ()
    endurance: Label = ""  # the skill, if any, for fatigue and consciousness rolls
    gear: Annotated[tuple[Gear, ...], AtMost(100)] = ()
    conditions: Annotated[tuple[Condition, ...], AtMost(50)] = ()
    fatigue: Count = 0
    injuries: Count = 0
    scars: Count = 0
    fatigue_rolls: Count = 0  # since fatigue was last recovered
    illnesses: Annotated[tuple[Illness, ...], AtMost(50)] = ()
    state: Annotated[str, OneOf(*STATES)] = "conscious"
    minutes_out: Annotated[int, Between(0, 99_999)] = 0
    # As they stood at the last roll to stay conscious. Only a rise calls for another.
    steady_levels: Annotated[int, Between(0, 9999)] = 0
    steady_penalty: Count = 0
    dues: Annotated[tuple[Due, ...], AtMost(100)] = ()

    def with_field(self, name: str, value: Any) -> Self:
        return self.changed(**{name: value})

    def changed(self, **changes: Any) -> Self:
        """Like `but`, and keeps the trackers in step with each other."""
        new = self.but(**changes)
        return new.but(
            steady_levels=min(new.steady_levels, new.levels),
            steady_penalty=min(new.steady_penalty, new.worst_condition),
            minutes_out=new.minutes_out if new.state.startswith("out") else 0,
            dues=() if new.state == "dead" else new.dues,
        )

    @property
    def limit(self) -> int:
        return size_row(self.size).limit

    @property
    def levels(self) -> int:
        return self.fatigue + self.injuries + self.scars

    @property
    def over_limit(self) -> bool:
        return self.levels > self.limit

    @property
    def worst_condition(self) -> int:
        return max([0, *(-condition.value for condition in self.conditions)])

    @property
    def fatigue_dc(self) -> int:
        return 6 + 3 * self.fatigue_rolls

    @property
    def injury_dc(self) -> int:
        return 3 * (self.injuries + self.scars)

    @property
    def unable(self) -> str:
        """Why no action can be taken, as it follows a name, or ''."""
        if self.state != "conscious":
            return "is dead" if self.state == "dead" else "is unconscious"
        if self.over_limit:
            return f"is over the Limit ({self.levels} of {self.limit}) and can take no actions"
        return ""

    @property
    def tracks(self) -> str:
        tracks = (
            self.fatigue and f"{self.fatigue} fatigue",
            self.injuries and counted(self.injuries, "injury", "injuries"),
            self.scars and counted(self.scars, "scar"),
        )
        return ", ".join(track for track in tracks if track)

    @property
    def summary(self) -> str:
        state = "over the Limit" if self.state == "conscious" else STATES[self.state]
        ill = "ill" if self.illnesses else ""
        return ", ".join(filter(None, (self.unable and state, self.tracks, ill))) or "fresh"

    def nature(self, attribute: str) -> Modifier | None:
        return (
            Modifier("nature", getattr(self, attribute), attribute.title()) if attribute else None
        )

    def skill(self, name: str | None, unskilled: bool = True) -> Modifier:
        found = named(self.skills, name)
        return for_skill(found.name if found else "", found.ranks if found else 0, unskilled)

    def skill_like(self, *words: str) -> str:
        names = (skill.name for skill in self.skills)
        return next((name for name in names if any(word in name.lower() for word in words)), "")

    def condition(self) -> tuple[Modifier, ...]:
        """The three tracks are one penalty, which competes with the named conditions."""
        others = (Modifier("condition", other.value, other.name) for other in self.conditions)
        return present(Modifier("condition", -self.levels, self.tracks), *others)

    def due(self, table: "Table") -> Offer | None:
        from engine.tasks.steps import next_step  # the procedures are built on the sheet

        return next_step(self, table.get(Options))
