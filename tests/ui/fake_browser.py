"""The whole app under CPython, with a dictionary for storage and a parser for a page."""

import asyncio
import json
import random
from html.parser import HTMLParser

from ui.app import App
from ui.host import StorageError

SITE = "https://example.org/tableside/"


class FakeStorage:
    def __init__(self, items=None, room=5_000_000):
        self.items, self.room, self.blocked, self.writes = dict(items or {}), room, False, []

    @property
    def used(self):
        return sum(len(key) + len(text) for key, text in self.items.items())

    def _open(self):
        if self.blocked:
            raise StorageError("blocked")
        return self.items

    def read_all(self, prefix):
        return {key: text for key, text in self._open().items() if key.startswith(prefix)}

    def read(self, key):
        return self._open().get(key)

    def write(self, key, text):
        growth = len(text) - len(self._open()[key]) if key in self._open() else len(key + text)
        if growth > 0 and self.used + growth > self.room:
            raise StorageError("full")
        self.items[key] = text
        self.writes.append(key)

    def remove(self, key):
        self._open().pop(key, None)


class Elements(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.found, self.text = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text.append(data)


class FakeBrowser:
    def __init__(self, storage=None, fragment="", columns=1, seed=0, queued=()):
        self.storage = storage or FakeStorage()
        for name in ("read_all", "read", "write", "remove"):
            setattr(self, name, getattr(self.storage, name))
        self.fragment, self.width, self.time = fragment, columns, 1_800_000_000_000
        self.regions, self.redrawn, self.calls = {}, [], []
        self.app = App(self, random.Random(seed).choice)
        self.app.start(queued)

    def send(self, *message):
        return self.app.handle(json.loads(json.dumps(message)))

    def text(self, region):
        return " ".join("".join(Elements(self.regions[region]).text).split())

    @property
    def notice(self):
        notice = self.app.screen.notice
        return notice.text if notice else ""

    def now(self):
        self.time += 1000
        return self.time

    def offset(self):
        return 60

    def columns(self):
        return self.width

    def address(self):
        return SITE + self.fragment

    def go(self, fragment, replace):
        self.fragment = fragment

    def draw(self, regions, state):
        self.regions |= regions
        self.redrawn = list(regions)

    def in_background(self, work):
        asyncio.run(work)

    async def install_segno(self):
        self.calls.append(("install_segno",))

    def __getattr__(self, name):
        if name not in ("focus", "copy", "share", "download", "vibrate", "persist"):
            raise AttributeError(name)
        return lambda *arguments: self.calls.append((name, *arguments))
