"""How the benchmarks and the browser tests start Chromium."""

import os
import shutil
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright

PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
# A loopback address that, like a phone's view of a laptop, is not a secure context.
INSECURE_HOST = "laptop.test"
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find_chromium(playwright: Playwright) -> str | None:
    """The one named in TABLESIDE_CHROMIUM, else Playwright's own, else the one on PATH."""
    own = playwright.chromium.executable_path
    return (
        os.environ.get("TABLESIDE_CHROMIUM")
        or (own if Path(own).exists() else None)
        or shutil.which("chromium")
    )


def launch_options(playwright: Playwright) -> dict[str, Any]:
    path = find_chromium(playwright)
    if not path:
        raise RuntimeError("No Chromium found. Run `make setup`, or set TABLESIDE_CHROMIUM.")
    return {"executable_path": path, "args": FLAGS}
