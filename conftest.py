"""Settings for every test, the examples in docstrings too."""

import gc
import os
from itertools import count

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

MANY_TESTS = 500
_finished = count(1)

collect_ignore = ["src/wyrdhouse/web"]  # It holds no examples, and its models need Django started.


def pytest_configure(config):
    gc.set_threshold(20_000, 20, 50)  # As the server does: walking the rules finds no garbage.
    os.environ.setdefault("WYRDHOUSE_CACHE", str(config.rootpath / ".pytest_cache" / "rulesets"))


def pytest_collection_finish(session):
    if len(session.items) > MANY_TESTS:
        from tests.support.rules import house_rule

        house_rule("title: First")  # What the first compile keeps for all others is frozen too.
    _freeze_survivors()


def pytest_runtest_logfinish():
    if next(_finished) % MANY_TESTS == 0:
        _freeze_survivors()


def _freeze_survivors():
    """Every tenth ruleset brings a collection, which need not walk what earlier tests keep."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skip fails: it would mean that something was never installed."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report
