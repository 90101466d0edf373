"""Drives the page as a player would: by the names that a screen reader gives its controls."""

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False}


class Player:
    def __init__(self, context, address):
        self.context, self.page, self.taps = context, context.new_page(), 0
        self.site = address.partition("#")[0]
        self.page.goto(address)
        self.wait()
        self.page.set_default_timeout(20_000)

    def wait(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)

    def reload(self):
        self.page.reload()
        self.wait()

    def another_tab(self):
        return Player(self.context, self.site)

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def result(self):
        return self.page.get_by_role("status")

    @property
    def alert(self):
        return self.page.get_by_role("alert")

    def pane(self, name):
        return self.page.locator(f"#pane-{name}")

    def _within(self, scope):
        """While a dialog is open, nothing behind it can be used."""
        return scope or self.page.locator("dialog[open], body:not(:has(dialog[open]))")

    def button(self, name, within=None):
        """A name that ends in `…` may go on."""
        exact = not name.endswith("…")
        return self._within(within).get_by_role("button", name=name.rstrip("…"), exact=exact)

    def tap(self, *names, within=None):
        for name in names:
            self.button(name, within).click()
            self.taps += 1

    def offer(self, name):
        self.tap(name, within=self.page.locator("#stage"))

    def choose(self, group, name):
        self.tap(name, within=self._within(None).get_by_role("group", name=group, exact=True))

    def go(self, *names):
        for name in names:
            link = self.page.get_by_role("link", name=name, exact=True)
            link.click()
            expect(link).to_have_attribute("aria-current", "page" if link_is_tab(name) else "true")
            self.taps += 1

    def field(self, label):
        return self._within(None).get_by_label(label, exact=True)

    def enter(self, label, text):
        self.field(label).fill(str(text))
        self.field(label).press("Enter")
        self.taps += 1

    def select(self, label, option):
        self._within(None).get_by_role("combobox", name=label, exact=True).select_option(
            label=option
        )
        self.taps += 2

    def throw(self, *faces):
        """Give the faces of real dice, a tap each."""
        for face in faces:
            self.tap(str(face), within=self.dialog)

    def sample(self, title):
        self.tap("New character")
        self.tap(title, within=self.dialog.locator(".card"))

    def sees(self, *texts, within=None):
        for text in texts:
            expect(within or self.result).to_contain_text(text)

    def stored(self):
        items = self.page.evaluate("Object.entries(localStorage)")
        return {key: text for key, text in items if key.startswith("tableside:")}

    def entries(self):
        return [key for key in self.stored() if key.startswith("tableside:entry:")]

    def download(self, name):
        with self.page.expect_download() as started:
            self.tap(name)
        return started.value.path().read_bytes()

    def upload(self, content):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
        self.page.get_by_label("Restore from a file").set_input_files(file)


def link_is_tab(name):
    return name in ("Roll", "Check", "Party", "Log", "More")
