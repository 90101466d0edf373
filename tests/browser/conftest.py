import json

import pytest

from tests.browser.player import Player


@pytest.fixture
def arrive(new_context, base_url):
    """Opens the app on a fresh phone, which may already hold `storage`."""

    def arrive(fragment="", storage=None, **options):
        context = new_context(**options)
        if storage:
            context.add_init_script(
                f"""if (location.host && !localStorage.seeded) {{
                  Object.assign(localStorage, {json.dumps(storage)}, {{ seeded: "yes" }});
                }}"""
            )
        return Player(context, base_url + fragment)

    return arrive


@pytest.fixture
def player(arrive):
    return arrive()
