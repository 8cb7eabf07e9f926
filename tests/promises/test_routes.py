"""Players keep links and leave pages open, so an address or an action, once released, stays.

Adding one is free. To promise it too, write the list anew:

    python -m tests.promises.test_routes > tests/promises/routes.txt
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent


def parts(listing):
    """A line is a pattern, then the actions that may be posted to it."""
    lines = [line.split() for line in listing.splitlines()]
    return {(pattern, action) for pattern, *actions in lines for action in ("GET", *actions)}


@pytest.mark.slow
def test_every_promised_route_and_action_is_still_there(tmp_path):
    today = subprocess.check_output(  # Django starts only once in a process.
        [sys.executable, "-m", "tests.promises.test_routes"],
        cwd=HERE.parent.parent,
        env={**os.environ, "WYRDHOUSE_DATA": str(tmp_path), "DATABASE_URL": ""},
        encoding="utf-8",
    )
    promised = parts((HERE / "routes.txt").read_text(encoding="utf-8"))
    assert ("/join/<slug:key>/", "join") in promised
    assert promised - parts(today) == set()


if __name__ == "__main__":
    import django

    from tests.support.routes import routes

    os.environ["DJANGO_SETTINGS_MODULE"] = "wyrdhouse.web.settings"
    django.setup()
    for route in sorted(routes(), key=lambda route: route.pattern):
        print(route.pattern, *route.actions)
