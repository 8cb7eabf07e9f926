"""The scope of a battle, and which function carries out each verb that changes the game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from wyrdhouse.battle.language import (
    blows,
    blunders,
    loot,
    moves,
    notes,
    placing,
    resources,
    summoning,
    traits,
)
from wyrdhouse.battle.language.scope import GameScope
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.morale import remove_routed, rout
from wyrdhouse.battle.report import NEUTRAL, SPARED, Rout
from wyrdhouse.rules import Value
from wyrdhouse.rules.language import control, effects
from wyrdhouse.warband.effects import Leave


def _rout(scope: GameScope, verb: effects.RoutWarband) -> None:
    for side in (s for s in scope.sides_of(scope.to) if not (s.rout or s.id == NEUTRAL)):
        rout(scope.game, side, Rout.FAILED)
    remove_routed(scope.game)


def _win(scope: GameScope, verb: effects.WinBattle) -> None:
    """If everyone wins, or the neutrals do, it is a draw."""
    sides = scope.sides_of(scope.to)
    winners = sides if len(sides) == 1 and sides[0].id != NEUTRAL else []
    result = f"{winners[0].name} win" if winners else "it is a draw"
    scope.game.decide((side.id for side in winners), f"{scope.label.text}: {result}.")


def _leave_roster(scope: GameScope, verb: effects.LeaveRoster, model: Model) -> None:
    game = scope.game
    scope.tell(f"leaves the warband: {verb.leave}")
    if model.presence is Presence.FALLEN:
        game.note(SPARED, model)
    else:
        game.models.remove(model, Presence.FLED)
    for side, _, warrior in traits.roster_holders(scope):
        game.change(side, Leave(warrior=warrior.id, fate=verb.leave, count=1))


ON_A_SUBJECT: Mapping[type[Value], Callable[[GameScope, Any], bool | None]] = {
    control.TakeTest: blows.take_test,
    effects.Give: traits.give,
    effects.Take: traits.take,
    effects.Boost: traits.boost,
    effects.LimitSight: traits.limit_sight,
    effects.SetTerm: traits.set_term,
    effects.ClearTerm: traits.clear_term,
    effects.Increase: resources.gain,
    effects.Decrease: resources.lose,
    effects.Spend: resources.spend,
    effects.StrikeBlows: blows.strike_blows,
    effects.Summon: summoning.summon,
    effects.PlaceMarkers: placing.place_markers,
    effects.DriftMarkers: placing.drift,
    effects.HandOver: loot.hand_over,
    effects.DestroyMarkers: loot.destroy,
    effects.NoteFact: notes.note,
    effects.RoutWarband: _rout,
    effects.WinBattle: _win,
}
"""These act once, whether on a model, a warband or the battle."""
ON_THE_TABLE: Mapping[type[Value], Callable[[GameScope, Any, Model], bool | None]] = {
    effects.InflictHits: blows.inflict_hits,
    effects.Injure: blows.injure,
    effects.Become: blows.become,
    effects.Dispel: traits.dispel,
    effects.MoveModel: moves.move,
    effects.Face: blunders.face,
    effects.Blunder: blunders.blunder,
    effects.Engage: moves.engage,
    effects.Disengage: moves.disengage,
    effects.Push: moves.push,
    effects.FallOff: moves.fall,
    effects.MoveAgain: moves.move_again,
    effects.Flee: moves.flee,
    effects.Rush: moves.rush,
    effects.MakeFor: moves.make_for,
    effects.Charge: moves.charge,
    effects.Shoot: moves.shoot,
}
"""These act on each model of the subject who is on the table."""
ON_A_MODEL: Mapping[type[Value], Callable[[GameScope, Any, Model], bool | None]] = {
    **ON_THE_TABLE,
    effects.RollProfile: traits.roll_profile,
    effects.DropMarkers: loot.drop,
    effects.TakeCommand: traits.take_command,
    effects.Revive: moves.revive,
    effects.ChangeSides: moves.side_with,
    effects.RemoveModel: moves.remove,
    effects.Deploy: moves.deploy,
    effects.Redeploy: moves.redeploy,
    effects.LeaveRoster: _leave_roster,
}


@dataclass(frozen=True, kw_only=True)
class BattleScope(GameScope):
    def apply(self, verb: Value) -> bool:
        kind = type(verb)
        if kind in ON_A_SUBJECT:
            return ON_A_SUBJECT[kind](self, verb) is not False
        if kind not in ON_A_MODEL:
            self.say(f"{self.label.text}: a part of this rule cannot be done in a battle.")
            return False
        results = [
            ON_A_MODEL[kind](replace(self, to=model), verb, model)
            for model in self.models_of(self.to)
            if model.present or kind not in ON_THE_TABLE
        ]
        return any(result is not False for result in results)
