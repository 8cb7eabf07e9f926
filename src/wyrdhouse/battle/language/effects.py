"""What the verbs that change the game do in a battle."""

from dataclasses import dataclass
from functools import singledispatchmethod

from wyrdhouse.battle import harm
from wyrdhouse.battle.language.scope import GameScope
from wyrdhouse.battle.model import THE_BATTLE, Model, Time, Until
from wyrdhouse.battle.morale import passes
from wyrdhouse.combat import STANDING, Hit
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Value
from wyrdhouse.rules.language import control, effects
from wyrdhouse.rules.language.fields import Duration, Ends
from wyrdhouse.rules.limits import MOST_AT_ONCE


@dataclass(frozen=True, kw_only=True)
class BattleScope(GameScope):
    @property
    def _models(self) -> list[Model]:
        """The model on whom a verb acts, or all those of the warband."""
        return [self.to] if isinstance(self.to, Model) else self.game.models.members(self.to.id)

    @property
    def _giver(self) -> Model | None:
        return self.he if isinstance(self.he, Model) else None

    def _culprit(self, model: Model) -> Model | None:
        """Nobody is credited with harm to a friend."""
        return self._giver if self._giver and self._giver.warband != model.warband else None

    def apply(self, verb: Value) -> bool:
        return all([self._apply(verb, model) for model in self._models])  # noqa: C419

    @singledispatchmethod
    def _apply(self, verb: Value, model: Model) -> bool:
        raise InputError(f"{self.rule} does something that cannot be done in a battle")

    @_apply.register
    def _test(self, verb: control.TakeTest, model: Model) -> bool:
        return passes(self.game, model, verb.test)

    @_apply.register
    def _give(self, verb: effects.Give, model: Model) -> bool:
        self.game.give(model, verb.give, self._until(verb.until, model), self._giver)
        return True

    @_apply.register
    def _take(self, verb: effects.Take, model: Model) -> bool:
        self.game.take(model, verb.take)
        return True

    @_apply.register
    def _hit(self, verb: effects.InflictHits, model: Model) -> bool:
        count = min(self.amount(verb.hit, text="how many hits?"), MOST_AT_ONCE)
        if count < 1 or not model.present:
            return False
        strength = self.amount(verb.strength, text="Strength") if verb.strength else 0
        hits = Hit(strength, self.label.text, count, saves=verb.armour, wounds=not verb.strength)
        return bool(harm.hit(self.game, model, hits, self._culprit(model)).wounds)

    @_apply.register
    def _become(self, verb: effects.Become, model: Model) -> bool:
        if verb.become == STANDING and model.present:
            harm.become(self.game, model, model.state._replace(stance=STANDING))
        elif model.present:
            harm.put_down(self.game, model, verb.become, self._culprit(model))
        return True

    @_apply.register
    def _note(self, verb: effects.NoteFact, model: Model) -> bool:
        self.game.note(verb.note, model, self._culprit(model))
        return True

    def _until(self, duration: Duration | None, holder: Model) -> Until:
        if duration is None:
            return THE_BATTLE
        giver = (self._giver or holder).side
        time, side = {
            Ends.ROUND: (Time.ROUND_END, None),
            Ends.TURN: (Time.TURN_END, None),
            Ends.HIS_NEXT_TURN: (Time.TURN_START, holder.side),
            Ends.HIS_TURN: (Time.TURN_END, holder.side),
            Ends.GIVERS_NEXT_TURN: (Time.TURN_START, giver),
            Ends.GIVERS_NEXT_SHOOTING: (Time.SHOOTING_START, giver),
        }.get(duration.ends, (Time.BATTLE_END, None))
        is_under_way = duration.ends is Ends.HIS_TURN and holder.side in self.game.progress.active
        return Until(time, side, self.amount(duration.times, text="how long?") + is_under_way)
