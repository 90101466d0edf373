"""The fight's screens, tapped by name."""

import json
import random

import pytest

from engine.actions.amending import ToCounter
from engine.actions.edits import SetField
from engine.actions.journalling import AddNote, ClearLog
from engine.actions.party import Delete, Join
from engine.actions.rolling import Roll
from engine.fight.attacks import Strike, had_extras, repeatable
from engine.fight.conditions import AddCondition
from engine.fight.contract import Aim, combat_of
from engine.fight.foes import AddBeast, AddFoes
from engine.fight.harm import Hurt, undealt
from engine.fight.moving import SetTotal
from engine.fight.order import Fight, combatants
from engine.fight.roster import Enter, Leave
from engine.fight.turns import RollInitiative
from engine.rules import RULE_SETS, rule_set
from engine.rules.nexus.combat import NexusStats
from engine.rules.plain.combat import PlainStats
from engine.rules.tasks.sheet import Attack, TaskSheet
from engine.table.character import Character, Condition
from engine.table.health import health
from engine.table.plan import DicePlan
from engine.table.record import NO_ID
from tests.ui.fake_browser import FakeBrowser
from tests.ui.test_every_control import MARKUP, tap_about


def joining(character):
    return Join(character.but(id=NO_ID))


def party_of(game, columns=1):
    browser = FakeBrowser(fragment="#/party/fight", columns=columns)
    browser.do(joining(rule_set(game).sample))
    browser.app.source = max
    return browser


def fighting(count=2, columns=1):
    browser = party_of("plain", columns)
    browser.do(AddFoes("Goblin", count, stats=PlainStats("30", 12, "1d20", "2")))
    browser.tap("Roll initiative")
    return browser


def order(browser):
    table = browser.app.table
    return [one.name for one in combatants(table, table.get(Fight))]


def healths(browser):
    return [health(one).value for one in browser.app.table.characters]


def test_a_first_visit_needs_only_a_name_and_enter():
    browser = FakeBrowser(fragment="#/party/fight")
    browser.tap("Add foes")
    browser.enter("Name", "Goblin x6")
    browser.tap("Roll initiative", "Next turn")
    assert "Round 1 Goblin 2" in browser.text("fight-bar")


def test_six_goblins_and_an_ogre_are_fighting_in_seven_taps_from_the_roll_tab():
    browser = party_of("plain")
    browser.do(AddBeast("Goblin", stats=PlainStats("2d6")))
    browser.do(AddBeast("Ogre"))
    browser.tap("Sheet", "Roll")
    browser.tap("Party", "Fight", "Add foes", "+6 Goblin", "+1 Ogre", "Done", "Roll initiative")
    assert order(browser) == ["Wanderer", *(f"Goblin {n}" for n in range(1, 7)), "Ogre"]
    assert browser.app.table.get(Fight).round == 1


def test_an_encounter_is_prepared_and_then_started_in_one_tap():
    browser = party_of("plain")
    browser.tap("Bestiary and encounters", "New beast")
    browser.send(*json.loads(browser.control("Health")["data-input"]), "2d6")
    browser.enter("Name", "Wolf")
    browser.enter("Add an encounter", "The pack")
    browser.enter("Wolf", 3)
    browser.tap("Fight", "The pack…")
    assert (len(order(browser)), healths(browser)) == (4, [16, 12, 12, 12])


@pytest.mark.parametrize(("share", "left"), [("5 Half", 25), ("20 Double", 10), ("3", 27)])
def test_another_amount_is_one_tap_further(share, left):
    browser = fighting()
    browser.tap("Wanderer: Sword…", "Goblin 2…", "Other amount", share)
    assert healths(browser) == [16, 30, left]
    assert "Deal " not in browser.text("stage")


def test_a_plain_roll_goes_to_several():
    browser = fighting(3)
    browser.tap("Roll")
    browser.enter("Dice notation", "3d6")
    browser.tap("Hurt or heal", "Goblin 1", "Goblin 3", "18 All")
    assert healths(browser) == [16, 12, 30, 12]
    browser.tap("Undo")
    assert healths(browser) == [16, 30, 30, 30]


def test_one_tick_takes_in_a_whole_side_or_lets_it_go():
    browser = fighting(3)
    browser.tap("Several at once", "Goblin 2", "All foes", "4")
    assert healths(browser) == [16, 26, 26, 26]
    browser.tap("Several at once", "Wanderer", "All foes", "All foes", "1")
    assert healths(browser) == [15, 26, 26, 26]
    browser.tap("Several at once", "All foes", "Goblin 1", "6")
    assert healths(browser) == [15, 26, 20, 20]


def test_a_side_s_tick_passes_over_a_foe_who_left_before_initiative():
    browser = party_of("plain")
    browser.do(AddFoes("Goblin", 3, stats=PlainStats("30")))
    browser.do(Leave(browser.app.table.characters[-1].id))
    browser.tap("Several at once", "All foes")
    assert "2 ticked" in browser.text("dialog")
    browser.tap("5")
    assert healths(browser) == [16, 25, 25, 30]


def test_a_hit_s_target_heads_the_ticks_and_is_counted():
    browser = fighting(6)
    browser.tap("Wanderer: Sword…", "Goblin 5…", "Other amount")
    assert "1 tickedGoblin 5All foesWandererGoblin 1" in browser.text("dialog")
    assert browser.text("dialog").count("Goblin 5") == 1


def test_a_side_s_tick_keeps_the_hit_s_target_and_passes_over_those_it_has_gone_to():
    browser = fighting(4)
    browser.tap("Wanderer: Sword…", "Goblin 2…", "Other amount", "All foes", "Goblin 1", "Goblin 4")
    browser.tap("5")
    assert healths(browser) == [16, 30, 25, 25, 30]
    browser.tap("More targets", "All foes", "2")
    assert healths(browser) == [16, 28, 25, 25, 28]


def test_each_target_shows_its_own_odds():
    browser = fighting()
    browser.tap("Several at once", "Goblin 2")
    browser.enter("Another amount", 23)
    browser.tap("Wanderer: Sword…")
    text = browser.text("dialog")
    assert "30/30 Defence 12 hits 65% downs 0% mean 4.2" in text
    assert "7/30 Defence 12 hits 65% downs 32.5% mean 4.2" in text


def test_in_a_crowd_the_attackers_own_side_is_a_tap_further():
    browser = fighting(10)
    browser.tap("Goblin 1: Attack…")
    assert "Goblin 2" not in browser.text("dialog")
    browser.tap("9 more…", "Goblin 2…")
    assert browser.last.report.title == "Attack, against Goblin 2"


def test_a_long_list_of_targets_comes_in_two_goes_and_keeps_its_length():
    browser = fighting(20)
    browser.app.handle(json.loads(browser.control("Wanderer: Sword…")["data-do"]))
    first = browser.regions["dialog"]
    assert (first.count("Goblin"), first.count("<li class=")) == (8, 20)
    browser.send("screen.fill_dialog")
    assert browser.regions["dialog"].count("Goblin") == 20
    assert "to-come" not in browser.regions["dialog"]


def test_the_rest_of_a_list_that_was_closed_meanwhile_changes_nothing():
    browser = fighting(20)
    browser.tap("Wanderer: Sword…", "Goblin 1…", "Deal…")
    screen = browser.app.screen
    browser.send("screen.fill_dialog")
    assert (browser.app.screen, browser.redrawn) == (screen, [])


def test_the_bar_offers_the_last_attack_again_without_the_order_being_redrawn():
    browser = fighting()
    browser.tap("Wanderer: Sword…", "Goblin 2…")
    assert "Goblin 2" in browser.text("fight-bar")
    assert "pane-party" not in browser.redrawn


def test_dealing_the_damage_does_not_throw_the_dice_again():
    browser = fighting()
    browser.tap("More", "Options", "Sound", "Party", "Fight", "Wanderer: Sword…", "Goblin 2…")
    thrown, heard = browser.app.screen.showings, list(browser.calls)
    browser.tap("Deal…")
    assert healths(browser) == [16, 30, 20]
    assert (browser.app.screen.showings, browser.calls) == (thrown, heard)
    assert "Goblin 2" in browser.text("stage").partition("damage")[2]


def test_nor_does_dealing_it_from_the_journal_after_a_reload_where_its_target_is_ticked():
    browser = fighting()
    browser.tap("Wanderer: Sword…", "Goblin 2…")
    browser = browser.reopened()
    browser.tap("Details…", "Hurt or heal", "10 All")
    assert (healths(browser), browser.app.screen.showings) == ([16, 30, 20], 0)


def test_damage_that_is_undone_can_be_dealt_another_way_but_an_undone_attack_goes():
    browser = fighting()
    browser.tap("Wanderer: Sword…", "Goblin 2…", "Deal…", "Undo", "Other amount", "5 Half")
    assert healths(browser) == [16, 30, 25]
    browser.tap("Undo", "Undo")
    assert not browser.app.screen.result_open


@pytest.mark.parametrize("closing", [["Hide result"], ["Next turn"], ["Log", "Party"], None])
def test_a_hit_whose_result_has_closed_waits_in_the_bar(closing):
    browser = fighting()
    browser.tap("Wanderer: Sword…", "Goblin 2…")
    assert "not dealt" not in browser.text("fight-bar")
    if closing:
        browser.tap(*closing)
    else:
        browser = FakeBrowser(browser.storage, "#/party/fight")
    browser.tap("Goblin 2 hit, not dealt yet", "Deal 10…", "Hide result")
    assert healths(browser) == [16, 30, 20]
    assert "not dealt" not in browser.text("fight-bar")


@pytest.mark.parametrize("columns", [1, 3])
@pytest.mark.parametrize(
    "between", [Roll(DicePlan("1d6")), AddFoes("Rat"), RollInitiative(), AddNote("Rain"), None]
)
def test_and_still_does_after_other_things_have_happened(between, columns):
    browser = fighting(columns=columns)
    browser.tap("Wanderer: Sword…", "Goblin 2…")
    browser.do(between or Hurt((browser.app.table.characters[1].id,), 1))
    browser.tap("Next turn")
    if columns == 1 or "Deal 10" not in browser.text("stage"):
        browser.tap("Goblin 2 hit, not dealt yet")
    browser.tap("Deal 10…")
    assert health(browser.app.table.characters[2]).value == 20


@pytest.mark.parametrize("reload", [False, True])
def test_so_does_a_hidden_attack_without_telling_of_it(reload):
    browser = fighting()
    browser.tap("Hide rolls", "Wanderer: Sword…", "Goblin 2…")
    assert "Hidden" not in browser.text("fight-bar")
    if reload:
        browser = FakeBrowser(browser.storage, "#/party/fight")
    else:
        browser.tap("Hide result")
    assert "Goblin" not in browser.text("fight-bar")
    browser.tap("Hidden roll not revealed yet", "Reveal", "Deal 10…", "Hide result")
    assert healths(browser) == [16, 30, 20]
    assert "Hidden" not in browser.text("fight-bar")


def test_a_hidden_die_does_not_cover_a_hit_that_is_still_to_deal():
    browser = fighting()
    browser.tap("Wanderer: Sword…", "Goblin 2…", "Hide rolls")
    browser.do(Roll(DicePlan("1d20")))
    browser.tap("Goblin 2 hit, not dealt yet", "Deal 10…")
    assert healths(browser) == [16, 30, 20]


def test_the_bar_leads_to_a_hidden_roll_before_initiative_too():
    browser = party_of("plain")
    browser.tap("Hide rolls")
    browser.do(Roll(DicePlan("1d20")))
    browser.tap("Hide result", "Hidden roll not revealed yet", "Reveal")
    assert not browser.app.table.hidden


def test_but_not_once_the_referee_has_dealt_it_by_hand():
    browser = fighting()
    for _ in range(2):
        browser.tap("Wanderer: Sword…", "Goblin 2…", "Several at once", "Goblin 2", "7")
        assert "not dealt" not in browser.text("fight-bar")
    assert healths(browser) == [16, 30, 16]


def hit_in(game):
    """A twin has hit the sample hero, who had a wound already."""
    browser = party_of(game, columns=3)
    [hero] = browser.app.table.characters
    browser.do(Join(hero.but(name="Twin")))
    browser.do(Hurt((hero.id,), 1))
    browser.do(RollInitiative())
    twin = browser.app.table.characters[1]
    browser.do(Strike(twin.id, Aim(combat_of(twin).attacks(twin)[0].id, hero.id)))
    assert undealt(browser.app.table)
    return browser, hero.id


@pytest.mark.parametrize("game", RULE_SETS)
def test_to_deal_a_hit_after_a_wound_by_hand_takes_the_referee_s_word(game):
    browser, hero = hit_in(game)
    browser.do(Hurt((hero,), 1))
    hurt = browser.app.table.character(hero)
    browser.send("keys.press", "d")
    assert "has been hurt by hand since" in browser.text("dialog")
    assert browser.app.table.character(hero) == hurt
    browser.tap("Referee overrules")
    assert browser.app.table.character(hero) != hurt


@pytest.mark.parametrize("game", ["grades", "nexus", "plain"])
def test_so_does_taking_it_from_their_health_but_not_from_another_s(game):
    browser, hero = hit_in(game)
    hit, (_, twin) = browser.last, browser.app.table.characters
    browser.do(Hurt((hero, twin.id), 1))
    counter = health(twin).id
    browser.do(ToCounter(hit.id, twin.id, counter))
    browser.do(ToCounter(hit.id, hero, counter))
    assert "has been hurt by hand since" in browser.text("dialog")
    assert browser.app.table.entry(hit.id).applied == (f"{twin.id}.{counter}",)
    browser.tap("Referee overrules")
    assert f"{hero}.{counter}" in browser.app.table.entry(hit.id).applied


@pytest.mark.parametrize("game", RULE_SETS)
def test_healing_is_no_such_wound_and_the_key_finds_the_hit_behind_another_roll(game):
    browser, hero = hit_in(game)
    hit = browser.last
    browser.do(Hurt((hero,), 1, heal=True))
    browser.do(Roll(DicePlan("1d6")))
    assert "not dealt" in browser.text("fight-bar")
    browser.send("keys.press", "d")
    assert browser.app.table.entry(hit.id).applied == (hero,)


def test_nor_is_a_spent_hero_point():
    browser, hero = hit_in("nexus")
    browser.do(SetField(browser.app.table.character(hero).key, "sheet.hero_points", 0))
    assert "Hero points" in browser.app.table.remarks[-1].says
    assert undealt(browser.app.table)


def test_a_hit_for_no_damage_leaves_nothing_to_deal():
    browser = party_of("plain")
    browser.do(AddFoes("Moth", stats=PlainStats("3", 12, "1d20", "0")))
    browser.tap("Roll initiative", "Moth: Attack…", "Wanderer…", "Hide result")
    assert browser.last.report.success
    assert "not dealt" not in browser.text("fight-bar")


@pytest.mark.parametrize(
    ("game", "row", "with_bonus"),
    [
        ("tasks", "−2 for 1", "−1 for 1"),
        ("grades", "+0 for 1d6+1", "+1 for 1d6+1"),
        ("nexus", "+5 for 6+", "+6 for 6+"),
        ("plain", "1d20+4 − 2 for 1d8+2", "1d20+4 − 1 for 1d8+2"),
    ],
)
def test_an_attack_is_printed_with_the_modifier_that_it_is_rolled_with(game, row, with_bonus):
    browser = party_of(game)
    browser.do(joining(rule_set(game).sample.but(name="Rival")))
    browser.tap("Roll initiative")
    hero = browser.app.table.active
    browser.do(AddCondition((hero.id,), Condition("Prone", -2)))
    assert row in browser.text("fight-bar")
    browser.tap(f"{hero.name}: …")
    assert row in browser.text("dialog")
    browser.tap("Increase Bonus")
    assert with_bonus in browser.text("dialog")


def test_someone_who_is_out_is_brought_round_from_their_row():
    browser = party_of("tasks")
    browser.do(joining(Character("", "Brute", TaskSheet(state="out", minutes_out=4))))
    browser.tap("– Brute…", "Roll to come round…")
    assert browser.app.table.characters[1].sheet.state == "conscious"


def test_a_miss_is_countered_once_and_then_stands():
    browser = party_of("nexus")
    browser.do(joining(rule_set("nexus").sample.but(name="Rival")))
    browser.app.source = lambda die: 2
    browser.tap("Duellist: Rapier…", "Rival…", "Counter, by Rival")
    assert "1 boon banked" in browser.text("dialog")
    browser.tap("Duellist…")
    assert "Used from the bank: 1 boon" in browser.text("stage")
    browser.tap("Log", "9 Duellist…")
    assert "Counter" not in browser.text("dialog")
    browser.tap("Hero reroll…")
    assert "The defender has attacked since this miss" in browser.text("dialog")


def test_the_ref_gives_the_damage_and_strength_is_added():
    browser = party_of("tasks")
    browser.do(joining(Character("", "Brute", TaskSheet(strength=2, attacks=(Attack("Club"),)))))
    browser.tap("Brute: Club…", "Scout…", "Give Scout injuries", "5")
    assert browser.app.table.characters[0].sheet.injuries == 7
    assert browser.control("Scout · Roll to stay conscious")


def test_severity_leaves_the_damage_to_hand():
    browser = party_of("grades")
    browser.do(joining(rule_set("grades").sample))
    browser.tap("Burglar: Short sword…", "Burglar (2)…", "Critical severity", "Deal 7…")
    assert healths(browser) == [14, 7]


def test_a_botch_offers_a_counter_the_turn_and_the_last_place():
    browser = party_of("nexus")
    browser.do(joining(rule_set("nexus").sample.but(name="Rival")))
    browser.tap("Roll initiative")
    browser.app.source = min
    browser.tap("Duellist: Rapier…", "Rival…")
    assert browser.control("Lose the turn")
    browser.tap("Counter, by Rival", "Duellist…")
    assert (browser.last.name, browser.last.check.banked_boons) == ("Rival", 1)
    browser.tap("Duellist: Rapier…", "Rival…", "Go last")
    assert order(browser) == ["Rival", "Duellist"]


@pytest.mark.parametrize("columns", [1, 3])
def test_no_region_tells_a_hidden_hit_from_a_hidden_miss(columns):
    def everything(source):
        browser = party_of("nexus", columns)
        browser.do(joining(rule_set("nexus").sample.but(name="Rival")))
        browser.tap("Roll initiative", "Hide rolls")
        browser.app.source, seen = source, []
        stops = (
            "Duellist: Rapier…",
            "Rival…",
            "Log",
            "Hidden Hidden roll…",
            "Close",
            "Fairness",
            "Check",
        )
        for name in (*stops, "Party", "All", "Undo", "Redo"):
            browser.tap(name)
            seen.append(json.dumps(browser.regions).replace(browser.app.tab, ""))
        return seen

    assert everything(max) == everything(min)


def test_two_tabs_share_the_fight_and_a_stale_tap_breaks_nothing():
    one = fighting()
    other = FakeBrowser(one.storage, "#/party/fight")
    one.tap("Wanderer: Sword…", "Goblin 1…")
    other.tap("Next turn")
    other.do(Delete(other.app.table.characters[1].id))
    assert not one.tap("Deal 10…")
    assert "Round 1 Goblin 2" in one.text("fight-bar")
    assert healths(one) == [16, 30]


@pytest.mark.parametrize("game", RULE_SETS)
def test_an_initiative_roll_that_is_corrected_later_moves_those_whom_it_placed(game):
    browser = party_of(game)
    (hero,) = browser.names
    browser.do(AddFoes("Goblin", 3))
    browser.tap("Real dice", "Roll initiative", "5", "1", "Next turn")
    browser.do(SetTotal(browser.app.table.characters[3].id, 0))
    browser = browser.reopened()
    browser.tap("Log", "1 Goblin ×3…", "Correct 1", "10")
    assert order(browser) == ["Goblin 1", "Goblin 2", hero, "Goblin 3"]
    browser.tap("Round 1 Goblin 1’s turn")
    for turn in ("1 Goblin 2", "1 Goblin 3", "2 Goblin 1", "2 Goblin 2", f"2 {hero}"):
        browser.tap("Next turn")
        assert f"Round {turn}" in browser.text("fight-bar")
    browser.tap(*["Undo"] * 6)
    assert order(browser) == [hero, "Goblin 1", "Goblin 2", "Goblin 3"]


def test_correcting_initiative_that_came_from_a_phone_moves_its_roller():
    referee, phone = fighting(1), party_of("plain")
    referee.tap("Undo", "Ask for initiative", "Ask the table")
    phone.tap("Real dice")
    phone.send("routes.visit", referee.control("Link")["value"])
    phone.tap("Roll", "5")
    referee.send("routes.visit", phone.control("Link")["value"])
    referee.tap("Close", "Party", "Fight", "Roll initiative")
    assert order(referee) == ["Goblin", "Wanderer"]
    referee.tap("Log", "6 Wanderer…", "Correct 5", "20")
    assert order(referee) == ["Wanderer", "Goblin"]


def test_correcting_a_late_arrivals_initiative_leaves_the_dice_of_their_health_alone():
    browser = fighting(1)
    browser.do(AddBeast("Orc", stats=PlainStats("2d6")))
    browser.tap("Real dice", "Add foes", "+1 Orc", "1", "2", "4", "Log", "4 Orc…")
    browser.tap("Correct 4", "19")
    assert (browser.last.faces, healths(browser)) == ((19,), [16, 30, 3])


@pytest.mark.parametrize("first", [[], ["Next turn"]])
def test_leaving_and_coming_back_gives_no_second_turn_in_a_round(first):
    browser = fighting(1)
    browser.tap(*first, "21 Wanderer…", "More", "Leave the fight")
    browser.app.source = min
    browser.tap("Wanderer Party", "Next turn")
    assert "Round 2 Goblin" in browser.text("fight-bar")
    browser.tap("Next turn")
    assert "Round 2 Wanderer" in browser.text("fight-bar")


def test_every_other_tab_says_whose_turn_it_is():
    browser = fighting()
    for tab in ("Roll", "Check", "Log", "More"):
        browser.tap(tab)
        browser.tap("Round 1 Wanderer’s turn")
        assert browser.control("Next turn")


def test_no_order_of_taps_in_a_fight_breaks_the_page():
    reached = set()
    for count, game in enumerate(RULE_SETS):
        browser, chance = party_of(game, columns=1 + count % 2 * 2), random.Random(game)
        browser.app.source = chance.choice
        browser.do(joining(rule_set(game).sample.but(name=MARKUP, side="ally")))
        browser.do(AddFoes("Goblin", 2, keep=True))
        browser.do(RollInitiative())
        reached |= tap_about(browser, chance, 300, "#/party/fight")
        assert browser.reopened().app.table == browser.app.table
    assert {
        "attacks.targets",
        "attacks.duel_odds",
        "foes.add",
        "foes.ask",
        "harm.affect",
    } <= reached


def test_a_quick_nexus_foe_s_attack_is_not_named_twice():
    browser = party_of("nexus")
    browser.do(AddFoes("Rat", stats=NexusStats("5", 10, to_hit=2, damage=1)))
    hero, rat = browser.app.table.characters
    browser.do(Strike(rat.id, Aim("1", hero.id)))
    assert browser.app.table.log[-1].check.title == f"Attack, against {hero.name}"


def test_a_repeat_never_goes_back_to_the_target_before_a_hidden_attack():
    browser = fighting()
    browser.tap("Wanderer: Sword…", "Goblin 1…", "Deal 10…", "Hide rolls")
    browser.tap("Wanderer: Sword…", "Goblin 2…")
    assert repeatable(browser.app.table, browser.app.table.characters[0]) is None
    assert "→" not in browser.text("fight-bar")
    browser.tap("Reveal")
    assert "Sword → Goblin 2" in browser.text("fight-bar")


def test_an_attack_left_hidden_does_not_stop_a_later_one_from_being_repeated():
    browser = fighting()
    browser.tap("Hide rolls", "Wanderer: Sword…", "Goblin 2…", "Hide rolls")
    browser.do(Roll(DicePlan("1d6")))
    assert "Goblin" not in browser.text("fight-bar")
    browser.tap("Wanderer: Sword…", "Goblin 1…")
    assert "Sword → Goblin 1" in browser.text("fight-bar")


def test_a_repeat_says_that_it_leaves_out_the_last_bonus():
    browser = fighting()
    hero, goblin, _ = browser.app.table.characters
    browser.do(Strike(hero.id, Aim(hero.sheet.attacks[0].id, goblin.id, bonus=3)))
    assert "no extras" in browser.text("fight-bar")
    browser.tap("Again…")
    first, second = (entry.report.total for entry in list(browser.app.table.log)[-2:])
    assert (first - second, "no extras" in browser.text("fight-bar")) == (3, False)


def test_undoing_a_hidden_attack_brings_back_the_repeat_of_the_one_before():
    browser = fighting()
    browser.tap("Wanderer: Sword…", "Goblin 1…", "Deal 10…")
    browser.tap("Hide rolls", "Wanderer: Sling…", "Goblin 2…", "Undo…")
    assert "Sword → Goblin 1" in browser.text("fight-bar")


@pytest.mark.parametrize("then", ["nothing", "clear", "a die", "the first again"])
@pytest.mark.parametrize("game", RULE_SETS)
def test_the_bar_is_the_same_whatever_was_rolled_in_hiding(game, then):
    bars = set()
    for hidden in ("the same attack", "another target", "a die"):
        browser = party_of(game)
        for name in ("Rival", "Other"):
            browser.do(joining(rule_set(game).sample.but(name=name, side="foe")))
        hero, rival, other = browser.app.table.characters
        browser.do(Enter((rival.id, other.id)))
        browser.do(SetTotal(hero.id, 99))
        browser.tap("Roll initiative")
        browser.app.source = min
        aim = Aim(combat_of(hero).attacks(hero)[0].id, rival.id)
        browser.do(Strike(hero.id, aim))
        assert "→ Rival" in browser.text("fight-bar")
        first = browser.app.table.log[-1]
        rolls = {
            "the same attack": Strike(hero.id, aim),
            "another target": Strike(hero.id, aim.but(target=other.id)),
            "a die": Roll(DicePlan("1d6")),
            "the first again": Roll(first.plan, first.who),
            "clear": ClearLog(),
        }
        browser.tap("Hide rolls")
        browser.do(rolls[hidden])
        browser.tap("Hide rolls")
        if then in rolls:
            browser.do(rolls[then])
        repeat = repeatable(browser.app.table, browser.app.table.character(hero.id))
        assert repeat == (aim if then == "the first again" else None)
        bars.add(browser.text("fight-bar"))
    assert len(bars) == 1


def test_an_attack_that_is_rolled_again_becomes_the_one_to_repeat():
    browser = party_of("nexus")
    browser.do(AddFoes("Rat", 2, stats=NexusStats("90", 10)))
    hero, one, two = browser.app.table.characters
    aim = Aim(combat_of(hero).attacks(hero)[0].id, one.id)
    browser.do(Strike(hero.id, aim.but(bonus=2)))
    first = browser.app.table.log[-1]
    browser.do(Strike(hero.id, aim.but(target=two.id)))
    browser.do(Roll(first.plan, first.who))
    table = browser.app.table
    assert repeatable(table, table.character(hero.id)) == aim
    assert had_extras(table, table.character(hero.id), aim)


@pytest.mark.parametrize("game", RULE_SETS)
def test_an_attack_with_a_bonus_can_be_repeated_after_a_reload_in_every_game(game):
    browser = party_of(game)
    browser.do(joining(rule_set(game).sample.but(name="Rival", side="foe")))
    hero, rival = browser.app.table.characters
    aim = Aim(combat_of(hero).attacks(hero)[0].id, rival.id)
    browser.do(Strike(hero.id, aim.but(bonus=2)))
    table = browser.reopened().app.table
    assert repeatable(table, table.character(hero.id)) == aim


def test_the_key_repeats_nothing_while_the_bar_offers_an_undealt_hit_instead():
    browser = fighting()
    browser.tap("Wanderer: Sword…", "Goblin 1…")
    browser.do(Roll(DicePlan("1d6")))
    assert "not dealt yet" in browser.text("fight-bar")
    rolls = len(browser.app.table.log)
    browser.send("keys.press", "r")
    assert (len(browser.app.table.log), browser.app.screen.dialog.name) == (
        rolls,
        "attacks.targets",
    )


@pytest.mark.parametrize(
    ("bonus", "words"), [(0, "same side · hits 60%"), (1, "same side · no extras")]
)
def test_a_repeat_on_a_friend_says_so(bonus, words):
    browser = party_of("plain")
    browser.do(joining(rule_set("plain").sample.but(name="Friend")))
    hero, friend = browser.app.table.characters
    browser.do(SetTotal(hero.id, 99))
    browser.tap("Roll initiative")
    browser.do(Strike(hero.id, Aim(hero.sheet.attacks[0].id, friend.id, bonus)))
    assert browser.control(f"Again: Sword → Friend {words}")
