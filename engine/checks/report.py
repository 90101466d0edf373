"""A result in words, the same for the page, the terminal, a chat line and a CSV file."""

from engine.dice.roller import Die
from engine.phrases import number, signed
from engine.values import Value


class Line(Value):
    """A modifier. One that did not count says why."""

    label: str
    value: int
    struck: str = ""

    def __str__(self) -> str:
        # "−1 1 injury" would run two numbers together.
        return f"{signed(self.value)} {'for ' * self.label[:1].isdecimal()}{self.label}"


class Report(Value):
    title: str
    total: int
    success: bool | None
    verdict: str
    dice: tuple[Die, ...]
    arithmetic: str
    lines: tuple[Line, ...] = ()
    notes: tuple[str, ...] = ()
    figure: str = ""  # where the total is not shown as a whole number
    damage: int | None = None
    choices: tuple[str, ...] = ()  # what the player may note that it bought

    @property
    def shown(self) -> str:
        return self.figure or number(self.total)

    def __str__(self) -> str:
        working = f" ({self.arithmetic})" if self.arithmetic != self.shown else ""
        verdict = f". {self.verdict}" if self.verdict else ""
        return f"{self.title}: {self.shown}{working}{verdict}"


def one_die(die: range, face: int, slot: int = 0, dropped: bool = False) -> Die:
    return Die(die, face, face, slot, dropped=dropped)
