"""However a job is played, and whatever befalls the run, the results are the same."""

import os
import tracemalloc
from pathlib import Path

import pytest

from tests.support.playtests import tosses
from wyrdhouse.errors import InputError
from wyrdhouse.playtest.running import run
from wyrdhouse.playtest.sums import FigureKey


@pytest.fixture(autouse=True)
def _workers_can_import_the_tests(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]), prepend=os.pathsep)


@pytest.mark.slow
def test_a_killed_worker_loses_no_result(tmp_path):
    fuse = tmp_path / "fuse"
    fuse.touch()
    shared = run(tosses(fuse=str(fuse)), workers=2)
    assert not fuse.exists()
    assert shared.sums == run(tosses(), workers=1).sums


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_results_and_survives_a_lost_worker(tmp_path):
    from distributed import LocalCluster

    fuse = tmp_path / "fuse"
    fuse.touch()
    with LocalCluster(
        host="127.0.0.1", n_workers=2, threads_per_worker=1, dashboard_address=None
    ) as cluster:
        shared = run(tosses(fuse=str(fuse)), scheduler=cluster.scheduler_address)
    assert not fuse.exists()
    assert shared.sums == run(tosses(), workers=1).sums


def test_an_interrupted_run_resumes_even_from_a_torn_journal(tmp_path):
    def interrupt(so_far):
        if so_far.batches == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(tosses(), workers=1, journal_folder=tmp_path, on_progress=interrupt)
    (journal,) = tmp_path.iterdir()
    journal.write_bytes(journal.read_bytes()[:-9])
    assert run(tosses(seed=1), workers=1, journal_folder=tmp_path).resumed == 0
    resumed = run(tosses(), workers=1, journal_folder=tmp_path)
    assert (resumed.resumed, resumed.battles) == (60, 120)
    assert resumed.sums == run(tosses(), workers=1).sums
    assert not list(tmp_path.iterdir())


def test_a_crash_is_reported_and_never_counted():
    done = run(tosses(crashing=17), workers=1)
    assert [crash.replay for crash in done.crashes] == ["1-0-17"]
    counted = [
        done.sums[FigureKey(arm, "0", "wins", versus)].n
        for arm, versus in ((0, None), (1, None), (1, 0))
    ]
    assert counted == [60, 59, 59]


def test_memory_does_not_grow_with_the_battles():
    def peak(battles):
        job = tosses(battles)
        assert job.stages
        tracemalloc.start()
        run(job, workers=1)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(10)
    assert peak(1000) < 2 * peak(100) + 200_000


def test_a_job_past_the_limit_is_refused_before_any_work():
    with pytest.raises(InputError, match="the limit is 10,000,000"):
        run(tosses(10**9))


def test_each_board_is_used_for_one_stretch_of_the_run():
    job = tosses(battles=120, scenarios=("skirmish",))
    boards = [job.setup(0, number).board for number in range(120)]
    assert boards == [board for board in range(6) for _ in range(20)]


def test_a_run_that_will_stop_early_still_meets_every_board():
    job = tosses(battles=100_000, precision=0.1, scenarios=("skirmish",))
    assert {job.setup(0, number).board for number in range(100)} == set(range(6))
