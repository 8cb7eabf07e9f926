"""The `wyrdhouse` command in a process of its own. Its servers listen on loopback only."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager


def command(name, data, *options):
    return [sys.executable, "-m", "wyrdhouse", name, "--data", data, *options]


def environment(database=""):
    return {**os.environ, "DATABASE_URL": database, "PYTHONUTF8": "1"}


def run(*words, database="", typed=""):
    options = {
        "capture_output": True,
        "encoding": "utf-8",
        "timeout": 120,
        "start_new_session": True,
    }
    return subprocess.run(command(*words), env=environment(database), input=typed, **options)


@contextmanager
def serving(data, *options, database="", **process):
    """Gives its port and what it printed, and kills it without warning."""
    words = command("serve", data, "--port=0", *options)
    with subprocess.Popen(
        words, stdout=subprocess.PIPE, encoding="utf-8", env=environment(database), **process
    ) as server:
        try:
            printed = ""
            while "Ctrl+C" not in printed and (line := server.stdout.readline()):
                printed += line
            yield int(re.match(r"Wyrdhouse is at http://127.0.0.1:(\d+)/", printed)[1]), printed
        finally:
            server.kill()
