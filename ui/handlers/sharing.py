"""Sending a link. Browsers allow a share or a copy only within the tap itself."""

from ui.app import App


def copy(app: App, text: str) -> None:
    app.host.copy(text)


def share(app: App, text: str, link: str) -> None:
    app.host.share(text, link)


def qr_code(app: App) -> None:
    async def install() -> None:
        try:
            await app.host.install_segno()
        except Exception:  # micropip and the browser each have errors of their own
            app.screen = app.screen.remembering("dialog.qr", None)
            app.say("The QR code maker did not load. Check the connection, and try again.", True)
        else:
            app.screen = app.screen.remembering("segno", True)
        app.draw()

    wanted = not app.view.recall("dialog.qr")
    app.screen = app.screen.remembering("dialog.qr", wanted)
    if wanted and not app.view.recall("segno"):
        app.host.in_background(install())
