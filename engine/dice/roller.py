"""Throws the dice of an expression, and keeps the whole story of each."""

from collections.abc import Callable, Iterable, Iterator

from engine.dice.arithmetic import evaluate
from engine.dice.errors import RollError
from engine.dice.limits import MOST_FACES
from engine.dice.source import Source, with_faces
from engine.dice.tree import Expression, Group, Node, Number, Pool, Sum, any_match
from engine.values import Value

_MOST_SHOWN = 12  # a pool with more dice than this is shown as its sum
_SIGNS = {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ "}


class Die(Value):
    """One face thrown. A written die shares its `slot` with its rerolls and explosions."""

    die: range
    face: int
    value: int
    slot: int
    rerolled: bool = False
    exploded: bool = False
    dropped: bool = False
    counted: bool = False

    @property
    def kept(self) -> bool:
        return not (self.rerolled or self.dropped)


class Rolled(Value):
    total: int
    success: bool | None
    dice: tuple[Die, ...]
    arithmetic: str

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.dice)


def roll(expression: Expression, source: Source) -> Rolled:
    """Roll it. Raises `RollError` if it divides by zero or throws too many faces."""
    return _Throw(lambda _: source).roll(expression)


def reroll_slot(expression: Expression, faces: Iterable[int], slot: int, source: Source) -> Rolled:
    """Throw one written die afresh, and leave the others as they fell."""
    before = with_faces(lambda given: roll(expression, given), faces)
    others = [die.face for die in before.dice if die.slot != slot]
    if len(others) == len(before.dice):
        raise RollError("This roll has no such die to throw again.")
    return with_faces(
        lambda given: _Throw(lambda at: source if at == slot else given).roll(expression), others
    )


class _Throw:
    """One roll in progress."""

    def __init__(self, source_for: Callable[[int], Source]) -> None:
        self.source_for = source_for
        self.slot = 0
        self.dice: list[Die] = []
        self.scores: list[list[int]] = []

    def roll(self, expression: Expression) -> Rolled:
        top, bottom = evaluate(expression.root, self.pool)
        total, rest = divmod(top, bottom)
        line = _written(expression.root, iter(self.scores), alone=True)
        success = expression.comparison.matches(total) if expression.comparison else None
        return Rolled(total, success, tuple(self.dice), f"{line}, rounded down" if rest else line)

    def pool(self, pool: Pool) -> int:
        dice, first = self.dice, len(self.dice)
        for _ in range(pool.count):
            while self.settle(pool).exploded:
                pass
            self.slot += 1
        standing = [index for index in range(first, len(dice)) if not dice[index].rerolled]
        if selection := pool.selection:
            ranked = sorted(standing, key=lambda i: dice[i].value, reverse=selection.keeps_highest)
            for index in ranked[selection.kept_of(len(ranked)) :]:
                dice[index] = dice[index].but(dropped=True)
        kept = [index for index in standing if not dice[index].dropped]
        if pool.successes:
            for index in kept:
                dice[index] = dice[index].but(counted=any_match(pool.successes, dice[index].value))
        scores = [int(dice[i].counted) if pool.successes else dice[i].value for i in kept]
        self.scores.append(scores)
        return sum(scores)

    def settle(self, pool: Pool) -> Die:
        """Throw one die until its rerolls are over."""
        source, once = self.source_for(self.slot), pool.reroll_once
        while len(self.dice) < MOST_FACES:
            face = source(pool.die)
            if not any_match(pool.reroll_always, face):
                if not any_match(once, face):
                    exploded = any_match(pool.explode, face)
                    die = Die(pool.die, face, pool.value_of(face), self.slot, exploded=exploded)
                    self.dice.append(die)
                    return die
                once = ()
            self.dice.append(Die(pool.die, face, face, self.slot, rerolled=True))
        raise RollError(
            f"A roll can throw at most {MOST_FACES:,} faces, rerolls and explosions included."
        )


def _written(node: Node, scores: Iterator[list[int]], alone: bool = False) -> str:
    """The arithmetic of `node`. What is `alone` needs no brackets to set it apart."""
    if isinstance(node, Number):
        text = node.figure()
    elif isinstance(node, Pool):
        text = _written_pool(node, next(scores), alone and not node.label)
    elif isinstance(node, Group):
        text = f"({_written(node.inner, scores, alone=True)})"
    else:
        text = "".join(_SIGNS[sign] + _written(part, scores) for sign, part in node.parts)
        negated = isinstance(node, Sum) and node.parts[0][0] == "-"
        return ("−" if negated else "") + text[len(" + ") :]
    return f"{text} [{node.label}]" if node.label else text


def _written_pool(pool: Pool, scores: list[int], alone: bool) -> str:
    if pool.successes:
        return "1 success" if sum(scores) == 1 else f"{sum(scores)} successes"
    if not 0 < len(scores) <= _MOST_SHOWN:
        scores = [sum(scores)]
    text = " + ".join(map(str, scores)).replace("+ -", "− ").replace("-", "−")
    return text if alone or (len(scores) == 1 and scores[0] >= 0) else f"({text})"
