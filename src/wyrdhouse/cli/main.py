"""The `wyrdhouse` command. Only the module of the command that was typed is imported."""

import atexit
import gc
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from wyrdhouse import __version__
from wyrdhouse.cli import commands
from wyrdhouse.cli.output import BAD_INPUT, complain
from wyrdhouse.errors import InputError


def _show_version(asked: bool) -> None:
    if asked:
        print(f"wyrdhouse {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A rules engine and campaign companion for Mordheim that obeys house rules."""


def build(typed: str | None = None) -> typer.Typer:
    app = typer.Typer(callback=_root, no_args_is_help=True, pretty_exceptions_enable=False)
    names = commands.names()
    for name in [typed] if typed in names else names:
        import_module(f"{commands.__name__}.{name}").register(app)
    return app


def main() -> None:
    atexit.register(gc.freeze)  # Collecting a whole ruleset on the way out is wasted time.
    # Our matrices are small: NumPy's threads would take longer to start than to help.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        build(sys.argv[1] if len(sys.argv) > 1 else None)(prog_name="wyrdhouse")
    except InputError as error:
        complain(str(error))
        sys.exit(BAD_INPUT)
