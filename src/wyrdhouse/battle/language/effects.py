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
from wyrdhouse.rules.language import battle_effects, control, effects
from wyrdhouse.warband.effects import Leave


def _rout(scope: GameScope, verb: battle_effects.RoutWarband) -> None:
    for side in (s for s in scope.sides_of(scope.to) if not (s.rout or s.id == NEUTRAL)):
        rout(scope.game, side, Rout.FAILED)
    remove_routed(scope.game)


def _win(scope: GameScope, verb: battle_effects.WinBattle) -> None:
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
    battle_effects.LimitSight: traits.limit_sight,
    battle_effects.SetTerm: traits.set_term,
    battle_effects.ClearTerm: traits.clear_term,
    effects.Increase: resources.gain,
    effects.Decrease: resources.lose,
    effects.Spend: resources.spend,
    battle_effects.StrikeBlows: blows.strike_blows,
    battle_effects.Summon: summoning.summon,
    battle_effects.PlaceMarkers: placing.place_markers,
    battle_effects.DriftMarkers: placing.drift,
    battle_effects.HandOver: loot.hand_over,
    battle_effects.DestroyMarkers: loot.destroy,
    battle_effects.NoteFact: notes.note,
    battle_effects.RoutWarband: _rout,
    battle_effects.WinBattle: _win,
}
"""These act once, whether on a model, a warband or the battle."""
ON_THE_TABLE: Mapping[type[Value], Callable[[GameScope, Any, Model], bool | None]] = {
    battle_effects.InflictHits: blows.inflict_hits,
    effects.Injure: blows.injure,
    battle_effects.Become: blows.become,
    battle_effects.Dispel: traits.dispel,
    battle_effects.MoveModel: moves.move,
    battle_effects.Face: blunders.face,
    battle_effects.Blunder: blunders.blunder,
    battle_effects.Engage: moves.engage,
    battle_effects.Disengage: moves.disengage,
    battle_effects.Push: moves.push,
    battle_effects.FallOff: moves.fall,
    battle_effects.MoveAgain: moves.move_again,
    battle_effects.Flee: moves.flee,
    battle_effects.Rush: moves.rush,
    battle_effects.MakeFor: moves.make_for,
    battle_effects.Charge: moves.charge,
    battle_effects.Shoot: moves.shoot,
}
"""These act on each model of the subject who is on the table."""
ON_A_MODEL: Mapping[type[Value], Callable[[GameScope, Any, Model], bool | None]] = {
    **ON_THE_TABLE,
    battle_effects.RollProfile: traits.roll_profile,
    battle_effects.DropMarkers: loot.drop,
    effects.TakeCommand: traits.take_command,
    battle_effects.Revive: moves.revive,
    battle_effects.ChangeSides: moves.side_with,
    battle_effects.RemoveModel: moves.remove,
    battle_effects.Deploy: moves.deploy,
    battle_effects.Redeploy: moves.redeploy,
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
