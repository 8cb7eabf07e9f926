"""Changes that a later version is free to make. Each alters this process for good."""

import random
import sys
from importlib import import_module
from inspect import isfunction

from wyrdhouse.app.packs import vocabulary
from wyrdhouse.formats import pack as pack_format
from wyrdhouse.packs import core
from wyrdhouse.rules.hooks import Handler

STEP = """
rules:
  new-step:
    add:
      step.new-step: {run: "py:new_step"}
    patch:
      sequence.turn:
        steps: [
          new-step, rout-tests, recovery, start-of-turn, charges, compulsory-moves, moves,
          start-of-shooting, shooting, close-combat, end-of-turn,
        ]
  second-new-step:
    add:
      step.second-new-step: {run: "py:new_step", follows: recovery}
"""
IDS = """
rules:
  new-ids:
    add:
      item.bill-hook: {slot: melee, cost: 99, adds: {S: -1}}
      item.long-bill-hook: {like: item.bill-hook}
"""


def _ship(rules):
    """Add a file to the base game."""
    read_pack = pack_format.read_pack

    def with_the_file(files, package=None, **options):
        more = {f"core/{len(rules)}.yaml": rules} if package == core.__name__ else {}
        return read_pack({**files, **more}, package, **options)

    pack_format.read_pack = with_the_file


def insert_a_step():
    core.new_step = lambda game: None
    _ship(STEP)


def ship_the_clubs_ids():
    """The club's list, hirelings and lore have really been shipped since."""
    _ship(IDS)


def rename_the_handlers():
    vocabulary()  # It imports every pack.
    modules = [module for name, module in sys.modules.items() if name.startswith("wyrdhouse.")]
    handlers = (each for m in modules for each in vars(m).values() if isinstance(each, Handler))
    for function in filter(isfunction, {handler.function for handler in handlers}):
        function.__name__ = function.__qualname__ = f"renamed_{function.__name__}"


def change_the_generators():
    def one_draw_later(seed):
        dice = random.Random(seed)
        dice.random()
        return dice

    for module in ("wyrdhouse.battle.table.city", "wyrdhouse.packs.sewers.boards"):
        import_module(module).Random = one_draw_later


UPGRADES = {
    each.__name__: each
    for each in (insert_a_step, ship_the_clubs_ids, rename_the_handlers, change_the_generators)
}
