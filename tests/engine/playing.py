"""Plays a table through the reducer, as the app does, on given faces."""

import zlib
from base64 import urlsafe_b64encode
from collections import Counter
from fractions import Fraction

from engine.dice.source import FaceNeededError, with_faces
from engine.table.action import Moment, reduce
from engine.table.character import Character
from engine.table.edits import Edit, to
from engine.table.link_words import WORDS
from engine.table.party import Adopt
from engine.table.rolling import Roll
from engine.table.state import Table

TIME = 1_790_000_000_000


class Game:
    def __init__(self, *records):
        self.table = Table.of(*records)

    def fork(self):
        return Game(*self.table.records.values())

    def do(self, action, *faces, overruled=False):
        """The faces must be exactly those that the action throws."""

        def reduced(source):
            return reduce(self.table, action, Moment(source, TIME, overruled=overruled))

        done = with_faces(reduced, faces)
        self.table = done.table
        return done

    def add(self, sheet, name="Scout", **fields):
        self.do(Adopt(Character("", name, sheet, **fields)))
        return self.table.active.id

    def roll(self, plan, *faces, who="", overruled=False):
        action = Roll(plan, (who,) if who else ())
        done = self.do(action, *faces, overruled=overruled)
        return done.table.entry(done.shows)

    def edit(self, key, path, value):
        return self.do(Edit(key, path, to(value)))

    def edit_sheet(self, who, path, value):
        return self.edit(f"character:{who}", f"sheet.{path}", value)

    def sheet(self, who):
        return self.table.character(who).sheet

    def check(self, plan, who=""):
        return plan.build(self.table, self.table.find(who))

    def futures(self, action, overruled=False):
        """The game after each face of one d20."""
        games = [self.fork() for _ in range(20)]
        for face, game in enumerate(games, 1):
            game.do(action, face, overruled=overruled)
        return games


def game_with(sheet, *records):
    game = Game(*records)
    return game, game.add(sheet)


def built(plan, sheet=None, *records):
    game = Game(*records)
    return game.check(plan, game.add(sheet) if sheet else "")


def by_every_face(throw, faces=(), share=Fraction(1)):
    """The chance of each thing that `throw` gives, with none of the engine's own odds."""
    try:
        return Counter({with_faces(throw, faces): share})
    except FaceNeededError as error:
        die = error.die
    found = Counter()
    for face in die:
        found.update(by_every_face(throw, (*faces, face), share / len(die)))
    return found


def link_around(route, content):
    """What follows `#/route/` for any bytes at all, by the recipe in docs/formats.md."""
    packer = zlib.compressobj(wbits=-15, zdict=WORDS)
    body = urlsafe_b64encode(packer.compress(content) + packer.flush()).decode().rstrip("=")
    return f"1.{len(body)}.{body}{zlib.crc32(f'{route}/{body}'.encode()):08x}"
