"""Writing to the terminal, to a pipe and to files."""

import io
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from wyrdhouse.errors import InputError
from wyrdhouse.render.text import safe_text

NOT_LEGAL = 1
BAD_INPUT = 2


def prepare_streams() -> None:
    """Write UTF-8 to files and pipes, even on Windows, and let no letter stop the output."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_settled = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_settled else "utf-8", errors="backslashreplace")


def can_show(text: str) -> bool:
    return text.encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding) == text


def print_lines(*lines: str) -> None:
    """Print lines as they are. Use `layout` to wrap and align them."""
    print(safe_text("\n".join(lines)), flush=True)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def print_error(*lines: str) -> None:
    print(safe_text("\n".join(lines)), file=sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print_error(f"warning: {warning}")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write {error.filename or path}: {error.strerror}") from error


def write_file(file: Path, content: str | bytes) -> None:
    with writing(file):
        file.write_bytes(content.encode() if isinstance(content, str) else content)


def check_suffix(file: Path | None, *suffixes: str) -> None:
    """Refuse any other suffix, so that a slip cannot overwrite a roster or a pack."""
    if file and file.suffix.lower() not in suffixes:
        raise InputError(f"the name of the output must end in {suffixes[0]}, unlike {file}")
