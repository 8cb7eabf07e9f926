"""Setting up the neutral and lent models with which a scenario begins."""

from dataclasses import replace
from functools import partial

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.language.running import scope_of
from wyrdhouse.battle.triggers import SIDE_DEPLOYED, SIDE_MUSTERS, SideEvent
from wyrdhouse.battle.variables import Variable
from wyrdhouse.rules.language.battle_effects import NEUTRAL_SIDE, OWN_SIDE, Summon
from wyrdhouse.rules.language.verb import perform
from wyrdhouse.rules.regions import COMPASS, DIAGONALS, Feature, Landmark, Position
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.warband.lists import WARRIOR

_BROUGHT = Variable("models/{}", 0, "That line of the scenario's `models` has been carried out")
_FIXED_WORDS = ("", "any", "central", "random", *COMPASS, *DIAGONALS)


def _bring_on(event: SideEvent[Game], *, is_deployed: bool) -> None:
    """Those come first whose place is known already. So does whoever deploys with a warband.

    The rest come once all have deployed, with any whose prompt the players let pass.
    """
    game = event.game
    if event.side is not game.progress.sides[0]:
        return
    scenario = game.scenario
    for number, verb in enumerate(scenario.models):
        brought = _BROUGHT.of(str(number))
        if not brought.get(game.progress) and (is_deployed or _has_a_place(game, verb)):
            name = verb.called or game.rules.get(WARRIOR, verb.summon).name
            scope = scope_of(game, scenario, game.progress.neutrals)
            scope = replace(scope, he=game.progress).entering(f"models-{number}", name)
            perform([_with_its_side(verb)], scope)
            brought.set(game.progress, 1)


def _with_its_side(verb: Summon) -> Summon:
    """No warband is "he" here, so `own` means each of them, and no `side` the neutrals."""
    if verb.side == OWN_SIDE and not verb.to:
        return verb.but(to=Target(Whom.SIDE))
    return verb.but(side=verb.side or (OWN_SIDE if verb.to else NEUTRAL_SIDE))


def _has_a_place(game: Game, verb: Summon) -> bool:
    if verb.at is None:
        return verb.side != NEUTRAL_SIDE or not verb.to
    is_unseen = Position.UNSEEN in verb.at.parts()
    return not is_unseen and all(_is_there(game, each) for each in verb.at.landmarks())


def _is_there(game: Game, landmark: Landmark) -> bool:
    match landmark.feature:
        case Feature.MARKER:
            return bool(game.markers(landmark.which))
        case Feature.WARRIOR:
            return any(m.guest and m.guest.type == landmark.which for m in game.models.present)
    return landmark.feature is Feature.TERRAIN or landmark.which in _FIXED_WORDS


HANDLERS = (
    SIDE_MUSTERS.handler(partial(_bring_on, is_deployed=False), 50),
    SIDE_DEPLOYED.handler(partial(_bring_on, is_deployed=True), 50),
)
