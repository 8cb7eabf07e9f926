"""Slow work runs in other processes, which may die, overrun or be all taken."""

import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest

from wyrdhouse.app.archives import export_campaign
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.app.workers import CLUB, BusyError, Workers
from wyrdhouse.rules import Selection
from wyrdhouse.rules.clashes import ClashError


@pytest.fixture
def workers():
    one = Workers(processes=1, places=2, seconds=120, jobs_each=3)
    with one.started(os.getpid):
        yield one


@pytest.mark.slow
def test_a_worker_has_a_low_priority_and_is_replaced_after_so_many_jobs(workers):
    *first, later = (workers.run(os.getpid) for _ in range(4))
    assert len({os.getpid(), *first, later}) == 3
    assert not psutil.pid_exists(first[0])
    assert psutil.Process(later).nice() > psutil.Process().nice()


@pytest.mark.slow
def test_a_refusal_arrives_as_it_was_raised(workers):
    clashing = Selection(rules=("buckner", "streamlined"))
    with pytest.raises(ClashError) as here:
        load_ruleset(clashing)
    with pytest.raises(ClashError) as there:
        workers.run(load_ruleset, clashing)
    assert (str(there.value), there.value.clashes) == (str(here.value), here.value.clashes)


@pytest.mark.slow
def test_a_death_costs_only_the_job_in_hand(workers):
    with pytest.raises(BusyError, match="cut short"):
        workers.run(os._exit, 1)
    psutil.Process(workers.run(os.getpid)).kill()
    assert workers.run(abs, -3) == 3


@pytest.mark.slow
def test_a_job_that_overruns_is_killed(workers):
    pid, workers.seconds = workers.run(os.getpid), 0.2
    with pytest.raises(BusyError, match=r"over 0\.2 seconds"):
        workers.run(time.sleep, 600)
    assert not psutil.pid_exists(pid)


def test_a_job_with_no_place_is_refused_at_once():
    workers, held = Workers(processes=1, places=1, seconds=600, jobs_each=9), threading.Barrier(2)
    with ThreadPoolExecutor(1) as threads:
        threads.submit(workers.run, lambda: (held.wait(60), held.wait(60)))
        held.wait(60)
        with pytest.raises(BusyError, match="busy"):
            workers.run(abs, -3)
        held.wait(60)
    assert workers.run(abs, -3) == 3


@pytest.mark.slow
def test_a_worker_ends_with_a_server_that_is_killed():
    script = (
        "import os, time; from wyrdhouse.app.workers import CLUB\n"
        "with CLUB.started(os.getpid):\n"
        "    print(CLUB.run(os.getpid), flush=True); CLUB.run(time.sleep, 600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as server:
        worker = psutil.Process(int(server.stdout.readline()))
        server.kill()
        server.communicate(timeout=120)  # The worker holds the pipe open for as long as it lives.
    with suppress(psutil.NoSuchProcess):
        assert worker.cmdline() == []


@pytest.mark.slow
def test_a_job_can_read_a_campaign(campaign):
    from wyrdhouse.web.workers import workers_started

    with workers_started():
        assert CLUB.run(export_campaign, campaign) == export_campaign(campaign)
