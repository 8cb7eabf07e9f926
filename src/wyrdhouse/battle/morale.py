"""This module takes a battle's tests, lends Leadership, and counts a warband's losses."""

from typing import NamedTuple

from wyrdhouse.battle import terms, triggers
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.report import Rout
from wyrdhouse.battle.rerolls import own_dice
from wyrdhouse.battle.sides.alliances import have_the_field
from wyrdhouse.battle.sides.endings import hold_the_field
from wyrdhouse.battle.triggers import CheckEvent
from wyrdhouse.combat import Fighter, State, take_test
from wyrdhouse.combat.checks import TEST
from wyrdhouse.combat.fighter import NOTHING
from wyrdhouse.combat.terms import TEST as TEST_TERM
from wyrdhouse.dice import Enumerator
from wyrdhouse.rules import Flag, Hook, Stat
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.profile import HIGHEST_TESTED
from wyrdhouse.warband.size import casualty, size, whole_models
from wyrdhouse.warband.terms import LEADER

LEADERSHIP_RANGE = Stat(
    "leadership-range", "Inches within which friends may test on his Ld; `enemy` names the friend"
)
MOB_RANGE = Stat("mob-range", "Inches within which each friend of his type adds 1 to his Ld tests")
UNLED = Flag("unled", "He never tests on a leader's Ld")
NOT_COUNTED = Flag("not-counted", "He counts for nothing toward rout tests, fallen or not")
LOSSES_EXCUSED = Stat("losses-excused", "Losses of his warband that do not count toward rout tests")
NEVER_RALLIES = Flag("never-rallies-warband", "His Ld is never used for a Rout test")
NO_ROUT_TESTS = Flag("no-rout-tests", "The warband takes no Rout tests")
BREAK_POINT = Stat("break-point", "The share of a warband whose loss brings rout tests")
WITHDRAWS_SOONER = Stat(
    "withdraws-sooner", "Losses short of its break point at which a warband may rout by choice"
)

BORROWS_LEADERSHIP = Hook[CheckEvent, int](
    "borrows-leadership", "The Ld on which he takes the `test`"
)


def _mob(game: Game, model: Model) -> int:
    if not (inches := model.value(MOB_RANGE)):
        return 0
    own = model.fighter.sheet.warrior.type
    alike = [each for each in game.models.friends(model) if each.fighter.sheet.warrior.type == own]
    near = game.space.within(model, inches, alike, "friends of his type")
    return min(len(near), max(0, HIGHEST_TESTED - model.characteristic("Ld")))


def leadership(game: Game, model: Model, test_id: str = "") -> int:
    """Return his own Ld, or a better one that he may use."""
    best = model.characteristic("Ld") + _mob(game, model)
    for friend in () if model.value(UNLED) else game.models.friends(model):
        if friend.steady and (theirs := friend.characteristic("Ld")) > best:
            inches = friend.value(LEADERSHIP_RANGE, model.effective.as_enemy)
            if inches > 0 and game.space.within(model, inches, [friend], friend.name):
                best = theirs
    return game.apply(BORROWS_LEADERSHIP, model, CheckEvent(game, model, test_id), best)


def passes(
    game: Game,
    model: Model,
    test_id: str,
    facts: frozenset[str] = NOTHING,
    *,
    value: int | None = None,
    other: Model | None = None,
    bonus: int = 0,
) -> bool:
    """Take a test. Unless a `value` is given, a Ld test is on the best Ld that he may use."""
    test = game.rules.get(TEST, test_id)
    if value is None and test.on == "Ld":
        value = leadership(game, model, test_id)
    if bonus:
        own = model.characteristic(test.on, facts | TEST_TERM.about(test))
        value = bonus + (own if value is None else value)
    passed, model.state, rules = take_test(
        own_dice(game, model), model.fighter, model.state, test_id, value, facts, model.name
    )
    outcome = "passes" if passed else "fails"
    text = f"{model.name} {outcome} the {test.name.lower()} test."
    game.say("test", text, model, other, rules=rules)
    game.fire(triggers.PASSED_TEST if passed else triggers.FAILED_TEST, model, test_id, other)
    return passed


def chance_to_fail(
    game: Game, model: Model, test_id: str, facts: frozenset[str] = NOTHING
) -> float:
    """Return the chance of failing the test that `passes` would take, with no second chance."""
    value = leadership(game, model, test_id) if game.rules.get(TEST, test_id).on == "Ld" else None
    return _chance_to_fail(model.fighter, model.state, test_id, value, facts)


@per_ruleset(256)
def _chance_to_fail(
    who: Fighter, state: State, test_id: str, value: int | None, facts: frozenset[str]
) -> float:
    odds = Enumerator().odds(take_test, who, state, test_id, value, facts)
    return sum(chance for tested, chance in odds.items() if not tested.passed)


class Losses(NamedTuple):
    lost: float
    size: int
    break_point: float
    """Rout tests begin at this loss."""

    @property
    def broken(self) -> bool:
        return self.lost > 0 and self.lost >= self.break_point


def losses(game: Game, side: str) -> Losses:
    counted = [model for model in game.models.members(side) if not model.value(NOT_COUNTED)]
    gone = (model for model in counted if model.presence in (Presence.FALLEN, Presence.FLED))
    started = whole_models(sum(size(model.fighter.sheet) for model in counted))
    lost = round(sum(casualty(model.fighter.sheet) for model in gone), 9)
    lost -= sum(model.value(LOSSES_EXCUSED) for model in counted) if lost else 0
    share = game.bands.tally(side, BREAK_POINT).exact
    return Losses(max(0, lost), started, round(started * share, 9))  # 25 × 0.28 is a hair over 7.


def losses_to_withdraw(game: Game, side: str) -> Losses:
    """Return its losses, beside the point from which it may rout by choice."""
    count = losses(game, side)
    sooner = game.bands.tally(side, WITHDRAWS_SOONER).value
    return count._replace(break_point=count.break_point - sooner)


def rout_test_taker(game: Game, side: str) -> Model | None:
    """Return the leader, or if he cannot take the Rout test, the best of the rest."""
    members = [
        m for m in game.models.members(side) if m.presence in (Presence.PRESENT, Presence.WAITING)
    ]
    # The test comes before recovery, though players on the tracker may roll it afterwards.
    awake = (m for m in members if not any(map(m.marked, (terms.SENSELESS, terms.BEGAN_SENSELESS))))
    able = [m for m in awake if m.marked(LEADER) or not m.value(NEVER_RALLIES)]
    leader = game.bands.leader(side)
    return (
        leader if leader in able else max(able, key=lambda m: m.characteristic("Ld"), default=None)
    )


def rout(game: Game, side: Side, how: Rout) -> None:
    """Have the warband give up. It stays where it is until `remove_routed`."""
    side.rout = how
    game.say("rout", f"{side.name} {'withdraw' if how is Rout.VOLUNTARY else 'rout'}.")
    members = game.models.members(side.id)
    game.fire_for_warbands(triggers.ROUTS, members)
    game.fire_for_each(triggers.ROUTS, members)


def remove_routed(game: Game) -> None:
    """Take away those who have routed. The last warband left, or the last allies, have won."""
    progress = game.progress
    routed = [side for side in game.active if side.rout]
    left = [side for side in game.sides.values() if not side.rout]
    if not (have_the_field(game, left) and hold_the_field(game, left)):
        for model in game.models.present:
            if game.sides[model.warband].rout:
                game.models.remove(model, Presence.LEFT)
            elif game.sides[model.side].rout:
                model.side = model.warband
                game.bands.refit(model)
        if routed and len(routed) < len(progress.active):
            progress.active = tuple(side.id for side in game.active if not side.rout)
