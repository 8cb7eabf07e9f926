"""One casting of a spell, and the form of the Python that a spell's effect may run."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.combat import resists_spell
from wyrdhouse.combat.spells import spell_facts
from wyrdhouse.combat.stats import SPELL_SAVE
from wyrdhouse.dice import Dice, RollLabel
from wyrdhouse.rules import Code
from wyrdhouse.warband.traits import Spell


@dataclass(frozen=True)
class SpellCast:
    game: Game
    caster: Model
    spell: Spell
    target: Model | None = None
    escapes: dict[Model, bool] = field(default_factory=dict)
    """It says whether each model whose fate is known is safe from this casting."""

    @property
    def dice(self) -> Dice:
        return self.game.dice_of(self.caster)

    @property
    def facts(self) -> frozenset[str]:
        """Return the facts for a casting roll. Those under `enemy.` are the target's."""
        facts = spell_facts(self.spell)
        return facts | self.target.effective.as_enemy if self.target else facts

    def why(self, topic: str, text: str) -> RollLabel:
        return RollLabel(f"{topic}/{self.caster.id}", f"{self.spell.name}: {text}")

    def say(self, text: str, model: Model | None = None) -> None:
        self.game.say("spell", text, model or self.caster)

    def is_warded(self, model: Model) -> bool:
        """Return whether his protection turns this casting aside. He rolls for that only once."""
        if model is not self.caster and model not in self.escapes:
            game, facts = self.game, spell_facts(self.spell)
            resists = resists_spell(game.dice_of(model), model.fighter, model.state, facts)
            self.escapes[model] = resists
            if resists:
                ward = model.tally(SPELL_SAVE, facts).parts[0]
                text = f"{ward.label} keeps {self.spell.name} from {model.name}."
                game.say("warded", text, model, rules=[ward.rule])
        return self.escapes.get(model, False)


@dataclass(frozen=True)
class SpellHandler:
    """An effect's `run` names one of these. Each function takes the cast and a model it affects."""

    apply: Callable[[SpellCast, Model], bool]
    """It applies the effect, and returns whether the rest of the effect follows."""
    worth: Callable[[SpellCast, Model], float]
    """It values the effect for the caster's side, as a `Forecast` does, and throws no dice."""


def handler_of(code: Code[Any]) -> SpellHandler:
    found: SpellHandler = code.load()
    return found
