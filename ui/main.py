"""Where the page's Python begins."""

from ui.app import App
from ui.browser import Browser


def start() -> None:
    browser = Browser()
    app = App(browser)
    browser.listen(app.handle)
    app.start(browser.go_live())
    browser.mark_ready()
