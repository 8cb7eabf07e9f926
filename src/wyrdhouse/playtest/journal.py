"""A journal holds a line for each finished batch of a job, so that a broken run can resume."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from wyrdhouse.playtest.job import Batch, Job


class Journal:
    """It is named after the whole job, so it never resumes a different one."""

    def __init__(self, folder: Path, job: Job) -> None:
        self.path = folder / f"{job.digest()}.journal"

    def read(self) -> Iterator[Batch]:
        """A line that was cut short is dropped from the file, with any after it."""
        if not self.path.exists():
            return
        with self.path.open("r+b") as file:
            whole = 0
            for line in iter(file.readline, b""):
                try:
                    batch = Batch.model_validate_json(line)
                except ValidationError:
                    break
                if not line.endswith(b"\n"):
                    break
                whole += len(line)
                yield batch
            file.truncate(whole)

    def write(self, batch: Batch) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("ab") as file:
            file.write(batch.model_dump_json().encode() + b"\n")

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
