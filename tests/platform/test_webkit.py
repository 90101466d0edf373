"""A smoke test in the engine that iPhones use, as WebKitGTK builds it."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

DRIVER = shutil.which("WebKitWebDriver")
ENTRY = "return document.querySelector('[role=status] .result')?.dataset.entry"

# `make setup` installs both wherever there is apt, so there a missing one is a failure.
pytestmark = pytest.mark.skipif(
    not (DRIVER or shutil.which("apt-get")), reason="needs WebKitWebDriver and Xvfb, on Linux"
)


@pytest.fixture
def display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        assert screen.stdout
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display: str, tmp_path: Path) -> Iterator[WebKitGTK]:
    assert DRIVER, "WebKitWebDriver is not on PATH. Run `make setup`."
    environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11", "HOME": str(tmp_path)}
    service = WebKitGTKService(DRIVER, env=environment)
    with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
        driver.set_window_size(480, 860)
        yield driver


def test_start_roll_check_and_reload(webkit: WebKitGTK, base_url: str) -> None:
    wait = WebDriverWait(webkit, timeout=120, poll_frequency=0.1)

    def wait_for(attribute: str) -> None:
        wait.until(lambda _: webkit.find_element(By.CSS_SELECTOR, f"html[{attribute}]"))

    def press(name: str, among: str) -> None:
        controls = webkit.find_elements(By.CSS_SELECTOR, among)
        next(control for control in controls if control.accessible_name == name).click()

    def new_entry(previous: str | None) -> str:
        wait.until(lambda _: webkit.execute_script(ENTRY) not in (None, previous))
        return str(webkit.execute_script(ENTRY))

    webkit.get(base_url)
    wait_for("data-ready")
    press("d20", among="button")
    rolled = new_entry(None)
    press("Check", among="nav a")
    wait.until(lambda _: webkit.find_element(By.ID, "roll-check")).click()
    checked = new_entry(rolled)
    stored = webkit.execute_script("return { ...localStorage }")
    assert stored

    wait_for("data-snapshot=stored")
    webkit.refresh()
    wait_for("data-snapshot=used")
    assert webkit.execute_script("return { ...localStorage }") == stored
    webkit.find_element(By.ID, "roll-check").click()
    assert new_entry(checked) != rolled
