"""A walk through every screen and dialog. It yields the name of each stop."""

from playwright.sync_api import expect

LONG_NAME = "斥候 الكشّاف Porter-of-the-seventeen-unpronounceable-passes"
SAME_DICE_EVERY_TIME = """() => {
  let seed = 1;
  crypto.getRandomValues = (bytes) => {
    for (let at = 0; at < bytes.length; at++) bytes[at] = (seed = (seed * 16807) % 2147483647) >> 8;
    return bytes;
  };
}"""


def _open_folds(player, pane):
    closed = player.pane(pane).locator("[aria-expanded=false]")
    while closed.count():
        closed.first.click()


def _dialog(player, *taps):
    player.tap(*taps)
    expect(player.dialog).to_be_visible()
    yield f"dialog of {taps[-1]}"
    player.tap("Close")


def _roll(player):
    yield "welcome"
    for tab in ("Log", "Party", "Check", "Roll"):
        player.go(tab)
        yield f"{tab}, empty"
    player.tap("Keys")
    player.field("Dice notation").fill("2d6r1")
    yield "keys and a fault"
    player.tap("Pool")
    player.enter("Dice notation", "4d6ro1!kh3 + d% + 2dF")
    yield "pool and a result"
    yield from _dialog(player, "Details")
    yield from _dialog(player, "Details", "Add DC")
    yield from _dialog(player, "Share roll")
    player.tap("Where it fell", "As a table")
    player.field("Compare with").fill("20d6")
    yield "chart"
    player.tap("Close", "Save roll")
    yield "saving"
    player.enter("Save as", "Wild surge")
    yield "notice"
    yield from _dialog(player, "Edit saved rolls")
    player.tap("Quick", "Real dice")
    yield from _dialog(player, "d100")
    yield from _dialog(player, "d20")
    player.tap("Real dice")


def _tasks(player):
    player.go("Party")
    player.tap("Task DCs", "New character")
    yield "new character"
    player.enter("Name", LONG_NAME)
    player.enter("Add a skill", "Medicine")
    player.enter("Add an item", "Rope")
    player.enter("Add a counter", "Water")
    yield "tasks editor"
    player.go("Sheet")
    player.enter("Injuries", 3)
    player.enter("Add a condition", "Dazed")
    player.tap("Add an infection")
    player.choose("Healer", "Scout")
    _open_folds(player, "party")
    yield "tasks sheet"
    yield from _dialog(player, "Consciousness…")
    player.go("Travel")
    player.tap("8 h", "Dismiss")
    _open_folds(player, "party")
    yield "travel"
    player.tap("Roll all 2 due")
    yield "a party's result"
    player.tap("Scout", within=player.page.locator("#seats"))
    player.go("Check")
    for task in ("Discern", "Contest", "Attack"):
        player.choose("Task", task)
        _open_folds(player, "check")
        yield f"tasks builder, {task}"
    yield from _dialog(player, "Roll for several")


def _grades(player):
    player.go("Party")
    player.sample("Difficulty Grades")
    _open_folds(player, "party")
    yield "grades sheet"
    player.go("Edit")
    yield "grades editor"
    player.go("Turns")
    player.enter("Add a foe", "Ghoul")
    player.tap("Roll initiative")
    _open_folds(player, "party")
    yield "turns"
    player.go("Check")
    player.tap("Master…", "Favor", "Roll check")
    _open_folds(player, "check")
    yield "grades builder"


def _nexus(player):
    player.go("Party")
    player.sample("Nexus D20")
    yield "nexus sheet"
    player.go("Edit")
    yield "nexus editor"
    player.go("All")
    yield "roster"
    player.go("Check")
    player.tap("Attack")
    _open_folds(player, "check")
    player.tap("Real dice", "Roll check", "20")
    yield "nexus builder and a hit"
    yield from _dialog(player, "Spend")
    yield from _dialog(player, "Apply")


def _links(player):
    player.tap("Details", "Share", "QR code")
    expect(player.dialog.get_by_role("img", name="QR code")).to_be_visible(timeout=60_000)
    yield "QR code"
    player.page.goto(player.field("Link").input_value())
    expect(player.dialog).to_contain_text("Shared result")
    player.tap("Judge it against a DC")
    yield "shared result"
    player.tap("Close")
    player.go("Party", "Edit")
    player.tap("Hand over")
    player.page.goto(player.field("Link").input_value())
    expect(player.dialog).to_contain_text("Shared character")
    yield "shared character"
    player.tap("Close")


def _log_and_more(player):
    player.go("Log")
    yield "log"
    assert player.download("Export CSV").count(b"\n") > 5
    player.go("Fairness")
    yield "fairness"
    player.go("More")
    for book in ("Tasks", "Grades", "Nexus", "Dice"):
        player.choose("Rules of", book)
        yield f"rules of {book}"
    player.go("Options")
    yield "options"
    yield from _dialog(player, "List the shortcuts")
    player.go("Link")
    player.enter("Paste a link", "nonsense")
    yield "an error"
    player.tap("Dismiss")
    player.go("Backup")
    player.upload(player.download("Save a backup"))
    expect(player.dialog).to_be_visible()
    yield "restoring"
    player.tap("Close")
    player.page.evaluate(
        """() => { localStorage["tableside:shelf"] = "{"; dispatchEvent(new Event("storage")); }"""
    )
    expect(player.page.locator("#warnings")).to_contain_text("damaged")
    yield "backup, with damage"
    yield from _dialog(player, "Discard")


def tour(player):
    player.page.evaluate(SAME_DICE_EVERY_TIME)
    for part in (_roll, _tasks, _grades, _nexus, _links, _log_and_more):
        yield from part(player)
