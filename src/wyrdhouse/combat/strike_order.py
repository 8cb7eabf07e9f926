"""Packs say with this entry how blows of equal rank and Initiative are put in order."""

from enum import StrEnum
from typing import Annotated, Self, TypeAlias

from pydantic import (
    BeforeValidator,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    model_validator,
)

from wyrdhouse.combat.formulas import OWN, FormulaInputs, check_inputs
from wyrdhouse.combat.procedures import GeneralProcedure, in_force
from wyrdhouse.combat.stat_reader import StatReader
from wyrdhouse.names import as_id, quoted
from wyrdhouse.rules import Kind, Ruleset
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.profile import Characteristic

_MOST_TIE_BREAKS = 10


class LastResort(StrEnum):
    ROLL_OFF = "roll-off"
    AT_ONCE = "at-once"
    """They all strike, whatever the others' blows do to them."""


TieBreak: TypeAlias = Characteristic | Predicate | LastResort


def _tie_break(written: object, info: ValidationInfo) -> TieBreak:
    text = str(written).strip()
    if as_id(text) in list(LastResort):
        return LastResort(as_id(text))
    if text.lower() in OWN:
        return OWN[text.lower()]
    try:
        condition = Predicate.parse(text)
        for term in condition.terms() if info.context else ():
            info.context.check_term(term)  # type: ignore[union-attr]
        check_inputs(condition.operands(), dice=False, enemy=False)
    except ValueError as error:
        wanted = "a characteristic such as WS, a term such as charging, roll-off or at-once"
        raise ValueError(f"{quoted(text)} should be {wanted}: {error}") from None
    return condition


TieBreakField = Annotated[
    TieBreak, PlainValidator(_tie_break, json_schema_input_type=str), PlainSerializer(str)
]


def _listed(written: object) -> object:
    return [written] if isinstance(written, str) else written


class StrikeOrder(GeneralProcedure):
    """It settles who strikes first, of warriors with the same strike rank and Initiative."""

    ties: Annotated[tuple[TieBreakField, ...], BeforeValidator(_listed)]
    """They are tried in turn. Each is a characteristic, of which the higher strikes first, or a
    condition such as `charging` or `own-turn`. The last may be `roll-off` or `at-once`."""

    @model_validator(mode="after")
    def _reads_every_tie_break(self) -> Self:
        if len(self.ties) > _MOST_TIE_BREAKS:
            raise ValueError(f"over the limit of {_MOST_TIE_BREAKS} tie-breaks")
        for each in self.ties[:-1]:
            if isinstance(each, LastResort):
                raise ValueError(f"{each} settles every tie, so write `ties: [...]` with it last")
        return self

    @property
    def is_at_once(self) -> bool:
        return LastResort.AT_ONCE in self.ties

    @property
    def instruction(self) -> str:
        breaks = [
            f"whoever has '{each}'" if isinstance(each, Predicate) else f"the higher {each}"
            for each in self.ties
            if not isinstance(each, LastResort)
        ]
        breaks = [f"{each} strikes first" for each in breaks]
        last = "they strike at once, and both may fall" if self.is_at_once else "they roll off"
        return f"At equal Initiative, {'; failing that, '.join((*breaks, last))}."

    def precedence(self, read: StatReader) -> tuple[float, ...]:
        """Return a warrior's score in each tie-break. The greater tuple strikes first."""
        inputs = FormulaInputs(read.characteristic)
        return tuple(
            each.holds(read.facts, inputs)
            if isinstance(each, Predicate)
            else read.characteristic(each)
            for each in self.ties
            if not isinstance(each, LastResort)
        )


STRIKE_ORDER = Kind("strike-order", StrikeOrder)


def strike_order(rules: Ruleset) -> StrikeOrder:
    """Return the entry in force. Use it through `Ruleset.derived`."""
    return in_force(rules, STRIKE_ORDER, frozenset(), "how ties in Initiative are broken")
