"""Settings for every test, the examples in docstrings too."""

import gc
import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

MANY_TESTS = 300

collect_ignore = ["src/wyrdhouse/web"]  # It holds no examples, and its models need Django started.


def pytest_configure(config):
    gc.set_threshold(20_000, 20, 50)  # As the server does: walking the rules finds no garbage.
    os.environ.setdefault("WYRDHOUSE_CACHE", str(config.rootpath / ".pytest_cache" / "rulesets"))


def pytest_collection_finish(session):
    if len(session.items) > MANY_TESTS:
        from tests.support.rules import house_rule

        house_rule("title: First")  # What the first compile keeps for all others is frozen too.
    gc.collect()
    gc.freeze()  # All that the tests import stays to the end, so no collection need walk it.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skip fails: it would mean that something was never installed."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report
