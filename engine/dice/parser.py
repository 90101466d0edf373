"""Reads dice notation into a tree.

roll    = ["/r" | "/roll"] sum [relation number] ["#" comment]
sum     = signs product {sign signs product}
product = term {("*" | "/" | "x") signs term}
term    = (number | "(" sum ")" | [amount] "d" sides modifiers) ["[" label "]"]
"""

from engine.dice.arithmetic import constant
from engine.dice.errors import NotationError
from engine.dice.limits import MOST_BRACKETS, MOST_CHARACTERS, MOST_DICE, MOST_SIDES
from engine.dice.modifiers import is_notation, read_modifiers
from engine.dice.reader import DIGITS, RELATION_STARTS, Reader
from engine.dice.source import D100, FATE
from engine.dice.tree import (
    Expression,
    Group,
    Node,
    Number,
    Pool,
    Product,
    is_bare_handful,
    sum_of,
)

_MOST_REPAIRS = 8  # faults put right in one suggestion


def parse(text: str) -> Expression:
    """Read a roll, or raise `NotationError`."""
    try:
        return _Parser(text).expression()
    except NotationError as error:
        repaired = (_repaired(each, index) for index, each in enumerate(error.suggestions))
        error.suggestions = tuple(dict.fromkeys(filter(None, repaired)))
        raise


def _repaired(text: str, reading: int) -> str | None:
    """Make a suggestion parse, by taking the same reading of each later fault."""
    for _ in range(_MOST_REPAIRS):
        try:
            _Parser(text).expression()
        except NotationError as error:
            if not error.suggestions:
                break
            text = error.suggestions[min(reading, len(error.suggestions) - 1)]
        else:
            return text.strip()
    return None


class _Parser(Reader):
    def __init__(self, typed: str) -> None:
        if len(typed) > MOST_CHARACTERS:
            message = f"A roll can be at most {MOST_CHARACTERS} characters long."
            raise NotationError(message, MOST_CHARACTERS, len(typed))
        super().__init__(typed)
        self.depth = 0
        self.dice = 0
        self.last_label = -1

    def expression(self) -> Expression:
        if not self.take("/roll"):
            self.take("/r")
        if self.next in ("", "#"):
            raise self.error("There is nothing to roll. Type some dice, such as 2d6+3.", self.at)
        start = self.at
        root = self.sum()
        end, test = self.done, self.at
        comparison = self.comparison()
        if comparison and is_bare_handful(root):
            raise self.error(
                "This could count the dice that pass, or test their total.",
                test,
                self.done,
                self.replaced(end, test, "cs"),
                self.replaced(start, end, f"({self.typed[start:end]})"),
            )
        if self.next == "#":
            return Expression(root, comparison, self.typed[self.at + 1 :].strip())
        if self.next and comparison:
            message = "The comparison must come last. Only a # comment can follow it."
            is_words = self.next.isalpha() or self.next == "["
            comment = [self.replaced(self.done, self.at, " # ")] if is_words else []
            raise self.error(message, self.at, len(self.text.rstrip()), *comment)
        if self.next:
            raise self.leftover()
        return Expression(root, comparison)

    def sum(self) -> Node:
        parts = [(self.signs(), self.product())]
        while self.next in ("+", "-"):
            parts.append((self.signs(), self.product()))
        return sum_of(parts)

    def signs(self) -> str:
        negative = False
        while self.next in ("+", "-"):
            negative ^= self.next == "-"
            self.move_to(self.at + 1)
        return "-" if negative else "+"

    def product(self) -> Node:
        parts: list[tuple[str, Node]] = [("*", self.term())]
        while self.next in ("*", "/") or (self.next == "x" and is_notation(self, self.at)):
            sign = "/" if self.next == "/" else "*"
            self.move_to(self.at + 1)
            start = self.at
            factor = sum_of([(self.signs(), self.term())])
            if sign == "/" and (value := constant(factor)) and not value[0]:
                raise self.error("This divides by zero.", start, self.done)
            parts.append((sign, factor))
        return Product(tuple(parts)) if len(parts) > 1 else parts[0][1]

    def term(self) -> Node:
        start = self.at
        term: Number | Group | Pool
        if self.at_die():
            term = self.pool(1, start)
        else:
            term = self.number_or_group("a number or dice")
            if self.at_die():
                term = self.pool(self.amount(term, "dice", start), start)
        return term.but(label=self.label()) if self.next == "[" else term

    def at_die(self) -> bool:
        """Whether a `d` is next, other than the start of a word such as `damage`."""
        if self.next != "d":
            return False
        after = self.text[self.at + 1 : self.at + 2]
        return is_notation(self, self.at + 2) if after == "f" else not after.isalpha()

    def number_or_group(self, wanted: str) -> Number | Group:
        if self.next == "(":
            return self.group()
        if self.next in DIGITS or self.next == ".":
            return self.number()
        if not self.next:
            raise self.error(f"The roll stops short: it needs {wanted} here.", self.at)
        end = self.end_of_words() if self.next.isalpha() else self.at + 1
        message = f"The roll needs {wanted} here, not {self.quoted(end)}."
        raise self.error(message, self.at, end)

    def number(self) -> Number:
        whole, decimals = self.digits(), ""
        if self.next == "." and not (whole and self.after_space):
            point = self.at
            self.take(".")
            if self.after_space or self.next not in DIGITS:
                raise self.error("A decimal point needs digits after it.", point)
            decimals = self.digits().rstrip("0")
        return Number(int(whole + decimals or 0), len(decimals))

    def group(self) -> Group:
        start = self.at
        if self.depth == MOST_BRACKETS:
            raise self.error(f"Brackets can go at most {MOST_BRACKETS} levels deep.", start)
        self.take("(")
        self.depth += 1
        inner = self.sum()
        self.depth -= 1
        if self.take(")"):
            return Group(inner)
        if self.next in ("", "#"):
            closed = self.replaced(self.done, self.done, ")" * (self.depth + 1))
            raise self.error("This bracket is never closed.", start, None, closed)
        if self.next in RELATION_STARTS:
            raise self.error("A comparison goes at the very end, outside any brackets.", self.at)
        raise self.leftover()

    def amount(self, node: Node, of: str, start: int) -> int:
        """The number of dice or of sides, which has just been read as `node`."""
        value = constant(node)
        if value is None:
            raise self.error(f"The number of {of} cannot itself be rolled.", start, self.done)
        if self.last_label > start:
            raise self.error(f"The number of {of} cannot have a label.", start, self.done)
        amount, rest = divmod(value[0], value[1])
        if rest:
            raise self.error(f"The number of {of} must be a whole number.", start, self.done)
        if amount < 0:
            raise self.error(f"The number of {of} cannot be negative.", start, self.done)
        return amount

    def pool(self, count: int, start: int) -> Pool:
        self.take("d")
        die = self.die()
        self.dice += count
        if self.dice > MOST_DICE:
            raise self.error(f"A roll can have at most {MOST_DICE:,} dice.", start, self.done)
        return read_modifiers(self, Pool(count, die))

    def die(self) -> range:
        if self.take("%"):
            return D100
        if self.take("f"):
            return FATE
        start = self.at
        sides = self.amount(self.number_or_group("the die’s number of sides"), "sides", start)
        if not sides:
            raise self.error("A die needs at least 1 side.", start, self.done)
        if sides > MOST_SIDES:
            raise self.error(f"A die can have at most {MOST_SIDES:,} sides.", start, self.done)
        return range(1, sides + 1)

    def label(self) -> str:
        start = self.last_label = self.at
        # A label may hold brackets of its own. If they never balance, the first `]` ends it.
        end, depth = self.text.find("]", start), 0
        if end < 0:
            closed = self.typed.rstrip() + "]"
            raise self.error("This label is never closed.", start, None, closed)
        for index in range(start, len(self.text)):
            depth += (self.text[index] == "[") - (self.text[index] == "]")
            if not depth:
                end = index
                break
        self.move_to(end + 1)
        return self.typed[start + 1 : end].strip()

    def end_of_words(self) -> int:
        """Where the stray words that start here end. A hyphen between letters joins them."""
        text, end = self.text, self.at + 1
        while end < len(text) and (
            text[end] not in "+-*/()[]#<>=≤≥"
            or (text[end] == "-" and text[end - 1].isalpha() and text[end + 1 : end + 3].isalpha())
        ):
            end += 1
        return len(text[:end].rstrip())

    def quoted(self, end: int) -> str:
        text = self.typed[self.at : end]
        shown = "".join(each if each.isprintable() else "\ufffd" for each in text[:30])
        return f"“{shown}{'…' if len(text) > 30 else ''}”"

    def leftover(self) -> NotationError:
        """Explain what follows a finished term, when it is not a sign."""
        start = self.at
        if self.next in (")", "]"):
            return self.ask("This bracket closes nothing.", start, start + 1, "")
        if self.next == "[":
            return self.error("A term can have only one label.", start)
        if self.next in DIGITS or self.next == "(" or self.at_die():
            signs = "*+" if self.next == "(" else "+"
            joined = (self.replaced(self.done, start, sign) for sign in signs)
            return self.error("A sign such as + or * is missing before this.", start, None, *joined)
        if not self.next.isalpha():
            return self.error(f"{self.quoted(start + 1)} has no meaning here.", start)
        end = self.end_of_words()
        message = f"{self.quoted(end)} is not dice notation. A label goes in [square brackets]."
        return self.ask(message, start, end, f"[{self.typed[start:end]}]")
