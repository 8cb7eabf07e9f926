"""The `wyrdhouse` command. Only the module of the command that was typed is imported."""

import atexit
import gc
import os
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from wyrdhouse import __version__
from wyrdhouse.cli import commands
from wyrdhouse.cli.output import BAD_INPUT, prepare_streams, print_error
from wyrdhouse.errors import InputError

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""What a command imports lives to its end. Searching it for garbage slows the start."""


def _show_version(asked: bool) -> None:
    if asked:
        print(f"wyrdhouse {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A rules engine and campaign companion for Mordheim that obeys house rules.

    It exits with 0 when done, 1 for a roster that is not legal, and 2 for bad input.

    \b
    Examples:
      wyrdhouse serve --demo
      wyrdhouse roster check blades.yaml --rules buckner
      wyrdhouse odds duel "mace, mace" "sword, shield"
      wyrdhouse battle sample:reikland sample:undead
    """


def build(typed: str | None = None) -> typer.Typer:
    """Build the program with only the command that was `typed`, or else with them all."""
    app = typer.Typer(
        callback=_root,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [typed] if typed in names else names:
        module = import_module(f"{commands.__name__}.{name}")
        if hasattr(module, "group"):
            app.add_typer(module.group, name=name, no_args_is_help=True)
        else:
            app.command()(getattr(module, name))
    return app


def _typed() -> str | None:
    """Return the command's name. A shell that asks for completions passes it in a variable."""
    completing = os.environ.get("COMP_WORDS") or os.environ.get("_TYPER_COMPLETE_ARGS", "")
    return next(iter(sys.argv[1:] or completing.split()[1:]), None)


def main() -> None:
    atexit.register(gc.freeze)  # Collecting a whole ruleset on the way out is wasted time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Our matrices are small: NumPy's threads would take longer to start than to help.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams()
    try:
        build(_typed())(prog_name="wyrdhouse")
    except InputError as error:
        print_error(str(error))
        sys.exit(BAD_INPUT)
