"""Setting out a scenario's own markers, before the warbands deploy or afterwards."""

from dataclasses import replace

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.language.running import scope_of
from wyrdhouse.battle.markers import MARKER
from wyrdhouse.battle.scenarios import SCENARIOS
from wyrdhouse.battle.scenarios.zones import with_named_zones
from wyrdhouse.battle.variables import Variable
from wyrdhouse.rules.language.battle_effects import PlaceMarkers
from wyrdhouse.rules.language.verb import perform
from wyrdhouse.rules.regions import QUARTER_TURNS, Feature, Landmark

SET_OUT = Variable("set-out/{}", 0, "The scenario's line of markers with this number has been run")


def lines_due(game: Game, *, deployed: bool) -> list[tuple[int, PlaceMarkers]]:
    """Return the scenario's lines of markers that are yet to be run at this time, by number."""
    scenario, due = game.known_scenario, []
    late: set[str] = set()
    for number, verb in enumerate(scenario.markers if scenario else ()):
        regions = with_named_zones(game.rules, [verb.at] if verb.at else [])
        landmarks = (landmark for region in regions for landmark in region.landmarks())
        is_late = bool(verb.carried_by or verb.within) or any(_moves(x, late) for x in landmarks)
        late.update([verb.place] if is_late else [])
        if is_late == deployed and not SET_OUT.of(str(number)).get(game.progress):
            due.append((number, verb))
    return due


def _moves(landmark: Landmark, late: set[str]) -> bool:
    """Tell whether a landmark is known only once the warbands have deployed."""
    if landmark.feature is Feature.MARKER:
        return landmark.which in late
    is_a_warbands = bool(landmark.role) or landmark.which in QUARTER_TURNS
    return is_a_warbands or landmark.feature in (Feature.MODELS, Feature.WARRIOR)


def set_out(game: Game, number: int, verb: PlaceMarkers) -> None:
    SET_OUT.of(str(number)).set(game.progress, 1)
    rule = game.rules.source(f"{SCENARIOS.ref(game.progress.scenario)}.markers.{number}")
    scope = replace(scope_of(game, game.rules.get(MARKER, verb.place), game.progress), rule=rule)
    game.log.under(rule, perform, [verb], scope)


def set_out_markers(game: Game, *, deployed: bool) -> None:
    for number, verb in lines_due(game, deployed=deployed):
        set_out(game, number, verb)
