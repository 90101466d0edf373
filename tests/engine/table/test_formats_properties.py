"""Every value round-trips, and whatever a decoder accepts can be played with."""

import json
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.checks.odds import nearby, outcomes
from engine.codec.convert import encode
from engine.errors import TablesideError
from engine.table.action import Action, Moment, reduce
from engine.table.amending import Judge, RerollDie
from engine.table.backup import Backup, Restore, read_backup, write_backup
from engine.table.character import Character
from engine.table.export import write_csv
from engine.table.fairness import tallies
from engine.table.links import Handover, LinkError, Request, Shared, read_link, write_link
from engine.table.party import Adopt
from engine.table.plan import Plan
from engine.table.record import Record
from engine.table.rolling import Roll
from engine.table.routes import read_route
from engine.table.state import Table
from engine.table.stored import read_record, salvage_record, write_record
from tests.engine.kinds import kinds
from tests.engine.playing import TIME, link_around
from tests.engine.table.strategies import values
from tests.fixtures.contents import LINKS, TABLE

MOMENT = Moment(Random(1).choice, TIME, overruled=True)
ROUTES = {Request: "ask", Shared: "result", Handover: "sheet"}
PLAIN_ACTIONS = [cls() for cls in kinds(Action) if len(cls.field_defaults) == len(cls.field_types)]
ODD = [None, True, -1, 0, 3, 20, 99, 999, 10**30, 1.5, "", "9" * 40, "1d", "\ud800", [], [0], {}]


def play_with(table, records):
    """Only a `TablesideError` may come of anything that the app does with these records."""
    plans = [record for record in records if isinstance(record, Plan)]
    actions, log = [*PLAIN_ACTIONS], [record for record in records if record.kind == "entry"]
    for one in records:
        if isinstance(one, Character):
            assert isinstance(one.sheet.summary, str)
            offers = [*one.saved, *filter(None, [one.sheet.due(table)])]
            actions += [Roll(offer.plan, (one.id,)) for offer in offers]
    actions += [Roll(p, tuple(one.id for one in table.party(p.rules)[:1])) for p in plans]
    actions += [action for one in log for action in (Judge(one.id, 1), RerollDie(one.id, 0))]
    for action in actions:
        with suppress(TablesideError):
            reduce(table, action, MOMENT)
    checks = [entry.check for entry in log]
    for plan in plans:
        with suppress(TablesideError):
            checks.append(plan.request(table, False).build(table, None))
    for check in checks:
        with suppress(TablesideError):
            assert "None" not in check.formula + check.aim + check.warning
            assert sum(share for _, share in outcomes(check)) == 1
            assert all(0 <= share <= 1 for _, share in nearby(check))
    assert write_csv(log).encode().count(b"\r\n") == len(log) + 1
    assert all(tally.throws >= 0 for tally in tallies(log))


def use_link(route, text):
    try:
        link = read_link(route, text)
    except LinkError as error:
        assert str(error).encode().startswith(b"This link")
        return None
    if isinstance(link, Handover):
        table = reduce(Table(), Adopt(link.character), MOMENT).table
    else:
        table = Table.of(link.plan if isinstance(link, Request) else link.entry)
    play_with(table, table.records.values())
    return link


def use_backup(content):
    try:
        backup = read_backup(content)
    except TablesideError as error:
        assert str(error).encode().startswith(b"This ")
        return
    for merge in False, True:
        table = reduce(TABLE, Restore(backup, merge), MOMENT).table
    play_with(table.put(*backup.records), backup.records)


def mutated(draw, data):
    """With one value, at any depth, replaced or removed."""
    if not (isinstance(data, dict | list) and data) or draw(st.integers(0, 15)) == 9:
        return draw(st.sampled_from(ODD))
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    data = data.copy()
    data[key] = mutated(draw, data[key])
    if draw(st.integers(0, 9)) == 5:
        del data[key]
    return data


@given(st.lists(values(Record), max_size=5))
def test_every_state_round_trips_and_can_be_played(records):
    table = Table.of(*records)
    for key, record in table.records.items():
        text = write_record(record).encode().decode()
        assert read_record(key, text) == salvage_record(key, text) == record
    assert read_backup(write_backup(table, TIME).encode("ascii")).table == table
    play_with(table, records)


@given(values(Request) | values(Handover) | values(Shared))
def test_every_link_round_trips_unless_its_roll_cannot_be_made(link):
    route = read_route("https://example.org/" + write_link(link))
    try:
        if isinstance(link, Shared):
            link.entry.read()
        elif isinstance(link, Request):
            link.plan.build(Table(), None)
    except TablesideError:
        link = None
    assert use_link(route.name, route.rest) == link


@given(st.text() | st.text("#/%?&=.[]12aAF"), st.sampled_from(sorted(ROUTES.values())))
def test_random_text_is_refused(text, route):
    assert use_link(route, read_route(f"#/{route}/{text}").rest) is None
    assert use_link(route, link_around(route, text.encode())) is None
    assert salvage_record("character:" + "1" * 16, text) is None
    use_backup(text.encode("utf-16"))


@given(st.binary())
def test_random_bytes_are_refused(content):
    assert use_link("sheet", link_around("sheet", content)) is None
    use_backup(content)


@settings(max_examples=200)
@given(st.data(), st.sampled_from(list(LINKS.values())))
def test_a_link_with_wrong_data_is_refused_or_usable(data, link):
    route, content = ROUTES[type(link)], json.dumps(mutated(data.draw, encode(link)))
    use_link(route, link_around(route, content.encode()))


@settings(max_examples=200)
@given(st.data(), st.sampled_from(list(TABLE.records.values())))
def test_a_record_with_wrong_data_is_refused_or_usable(data, record):
    wrong = mutated(data.draw, encode(record))
    use_backup(json.dumps(encode(Backup("tableside", 1, 0, ())) | {"records": [wrong]}).encode())
    if found := salvage_record(record.key, json.dumps(wrong)):
        assert read_record(record.key, write_record(found)) == found
