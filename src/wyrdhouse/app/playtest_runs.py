"""A campaign's playtests. Each has a folder, and runs in a process of its own, at low priority."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from wyrdhouse.app import playtests
from wyrdhouse.app.campaigns import now
from wyrdhouse.app.rulesets import installed_digest
from wyrdhouse.app.store import NotFoundError
from wyrdhouse.app.workers import lower_priority
from wyrdhouse.errors import InputError
from wyrdhouse.playtest.battles import BattlesJob
from wyrdhouse.playtest.findings import Findings
from wyrdhouse.playtest.job import Job
from wyrdhouse.playtest.running import PlaytestRun, run
from wyrdhouse.playtest.seasons import SeasonsJob
from wyrdhouse.playtest.workers import local_cores
from wyrdhouse.render.playtest_summary import PlaytestSummary
from wyrdhouse.rules import Value

_JOB, _STATUS = "job.json", "status.json"
_running: dict[Path, subprocess.Popen[bytes]] = {}
_starting = threading.RLock()


class PlaytestStatus(Value):
    title: str
    kind: Literal["battles", "seasons"]
    warbands: tuple[str, ...]
    at: str
    engine: str
    percent: int = 0
    battles: int = 0
    finished: bool = False
    verdicts: tuple[str, ...] = ()
    failure: str = ""
    omissions: tuple[str, ...] = ()

    @property
    def is_replayable(self) -> bool:
        """After an upgrade the report still stands, but its seeds would give other battles."""
        return self.engine == installed_digest().hex()


@dataclass(frozen=True)
class Playtest:
    folder: Path

    @property
    def number(self) -> int:
        return int(self.folder.name)

    @property
    def status(self) -> PlaytestStatus:
        return PlaytestStatus.model_validate_json((self.folder / _STATUS).read_bytes())

    @property
    def is_running(self) -> bool:
        return self.folder in _running and _running[self.folder].poll() is None

    def job(self) -> Job:
        self._check_replayable()
        kind = BattlesJob if self.status.kind == "battles" else SeasonsJob
        return kind.model_validate_json((self.folder / _JOB).read_bytes())

    def _check_replayable(self) -> None:
        if not self.status.is_replayable:
            raise InputError("another version of Wyrdhouse played this playtest: start a new one")

    def save_status(self, status: PlaytestStatus) -> None:
        draft = self.folder / f"{_STATUS}.new"
        draft.write_text(status.model_dump_json(), encoding="utf-8")
        draft.replace(self.folder / _STATUS)

    def resume(self) -> None:
        """Start the process, unless another playtest runs: the players' phones need a core."""
        self._check_replayable()
        with _starting:
            if any(process.poll() is None for process in _running.values()):
                raise InputError("a playtest is running already; wait for it, or stop it")
            self.save_status(self.status.but(failure=""))
            command = [sys.executable, "-m", __name__, str(self.folder)]
            _running[self.folder] = subprocess.Popen(command, stdin=subprocess.PIPE)

    def stop(self) -> None:
        if process := _running.pop(self.folder, None):
            process.kill()
            process.communicate()

    def delete(self) -> None:
        self.stop()
        shutil.rmtree(self.folder)


@dataclass(frozen=True)
class PlaytestStore:
    folder: Path

    def all(self) -> list[Playtest]:
        """List the playtests, the latest first."""
        found = (Playtest(status.parent) for status in self.folder.glob(f"[0-9]*/{_STATUS}"))
        return sorted(found, key=lambda each: -each.number)

    def get(self, number: int) -> Playtest:
        if not (self.folder / str(number) / _STATUS).exists():
            raise NotFoundError(f"there is no playtest {number}")
        return Playtest(self.folder / str(number))

    def start(self, job: Job) -> Playtest:
        with _starting:  # Two that started at once would take one folder.
            number = max((each.number for each in self.all()), default=0) + 1
            playtest = Playtest(self.folder / str(number))
            playtest.folder.mkdir(parents=True, exist_ok=True)
            (playtest.folder / _JOB).write_text(job.model_dump_json(), encoding="utf-8")
            summary = PlaytestSummary(Findings(PlaytestRun(job)))
            status = PlaytestStatus(
                title=summary.title,
                kind="battles" if isinstance(job, BattlesJob) else "seasons",
                warbands=tuple(summary.warbands),
                at=now(),
                engine=job.engine,
            )
            playtest.save_status(status.but(omissions=tuple(summary.omissions())))
            try:
                playtest.resume()
            except InputError:
                playtest.delete()
                raise
            return playtest


def _play(playtest: Playtest) -> None:
    status, job = playtest.status, playtest.job()

    def progress(so_far: PlaytestRun) -> None:
        percent = 100 * so_far.batches // job.batches
        with suppress(PermissionError):  # Windows will not replace a file that a page is reading.
            playtest.save_status(status.but(percent=percent, battles=so_far.battles))

    try:
        workers = max(1, local_cores() - 1)
        done = run(job, workers=workers, journal_folder=playtest.folder, on_progress=progress)
        playtests.save(findings := Findings(done), playtest.folder)
    except (InputError, OSError) as error:
        playtest.save_status(playtest.status.but(failure=str(error)))
    else:
        verdicts = tuple(PlaytestSummary(findings).verdicts())
        playtest.save_status(playtest.status.but(percent=100, finished=True, verdicts=verdicts))


def _end_with_the_server() -> None:
    """Exit when the server's pipe closes, however it ended. The journal lets the run resume."""
    # On Windows, a worker or an import would hang while a thread was reading standard input.
    pipe = os.dup(sys.stdin.fileno())
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())

    def wait() -> None:
        os.read(pipe, 1)
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


if __name__ == "__main__":
    lower_priority()
    _end_with_the_server()
    _play(Playtest(Path(sys.argv[1])))
