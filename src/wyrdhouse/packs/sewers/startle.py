"""A group of henchmen may be startled before each of its turns, and then does nothing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.triggers import FAILED_TEST, TURN_BEGINS, Event
from wyrdhouse.combat.check_dice import dice_for
from wyrdhouse.combat.stats import TEST_PASSES, TEST_REROLL
from wyrdhouse.combat.terms import TEST
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.packs.sewers.dark import group_of
from wyrdhouse.rules import Flag, Stat

STARTLES = Flag("startles", "His group takes a startle test before each of its turns")
ORDERS_RANGE = Stat("orders-range", "Inches within which a startled group re-rolls one die")
LANTERN_RANGE = Stat("lantern-range", "Inches within which a startled group re-rolls both dice")

_TEST = "startle"
_FOR_THE_TEST = frozenset({TEST.of(_TEST), TEST.of("leadership")})


class Reroll(NamedTuple):
    kept: tuple[int, ...]
    """It holds the dice that are not thrown again."""
    rule: str


@TURN_BEGINS.handler
def take_startle_test(event: Event[Game]) -> None:
    game, model = event.game, event.model
    if not (model.value(STARTLES) and model.steady) or model.value(TEST_PASSES, _FOR_THE_TEST):
        return
    group = [each for each in group_of(game, model) if each.present]
    if model is not next(each for each in group if each.steady):
        return
    # The roster's figure, since neither dread nor a leader changes this test.
    name, leadership = model.fighter.name, model.fighter.sheet.profile.Ld
    why = RollLabel(f"{_TEST}/{model.id}", f"{name}: startle test, on Ld {leadership}")
    test = dice_for(game.rules, "Ld", model.facts | _FOR_THE_TEST)
    roll, passing = test.dice, test.passing(leadership)
    faces, rules = event.dice.pool(roll, why), []
    better = roll.all_but_the_worst(faces, passing)
    if roll.total(faces) not in passing and (options := list(_rerolls(game, group, better))):
        options.sort(key=lambda option: -roll.chance(passing, option.value.kept))
        text = f"{name}: {' and '.join(map(str, faces))} fail. Which re-roll?"
        asked = RollLabel(f"startle-reroll/{model.id}", text)
        reroll = game.choose(model.side, asked, options, model) if options[1:] else options[0].value
        faces, rules = (*reroll.kept, *event.dice.pool(roll.rest(reroll.kept), why)), [reroll.rule]
    if roll.total(faces) in passing:
        again = ", at the second try" if rules else ""
        game.say("test", f"{name}: nerves hold{again}.", model, rules=rules)
        return
    for each in group:
        game.give(each, "condition.startled", THIS_TURN)
    game.say("startled", f"{name}: startled, and can do nothing this turn.", model, rules=rules)
    game.fire(FAILED_TEST, model, _TEST)


def _rerolls(
    game: Game, group: Sequence[Model], better: tuple[int, ...]
) -> Iterator[Option[Reroll]]:
    own = group[0].tally(TEST_REROLL, _FOR_THE_TEST)
    skill = own.parts[0].rule if own else None
    if rule := skill or _reroll_rule(game, group, LANTERN_RANGE, "a Hero's lantern"):
        yield Option("both", "Re-roll both dice", Reroll((), rule))
    if rule := _reroll_rule(game, group, ORDERS_RANGE, "a Hero"):
        yield Option("one", "Re-roll the higher die", Reroll(better, rule))


def _reroll_rule(game: Game, group: Sequence[Model], stat: Stat, what: str) -> str | None:
    """Return the rule under which a friend helps the group, if one is near enough."""
    first = group[0]
    helpers = [each for each in game.models.friends(first) if each.steady and each.value(stat)]
    if not helpers:
        return None
    reach = helpers[0].tally(stat)
    text = f'{first.fighter.name} failed. Is {what} within {reach.value}", for a re-roll?'

    def measure(battle: Battle) -> bool:
        return any(battle.space.within(helper, helper.value(stat), group) for helper in helpers)

    is_near = game.space.judge(first, RollLabel(f"{stat.id}/{first.id}", text), measure, usual=True)
    return reach.parts[0].rule if is_near else None
