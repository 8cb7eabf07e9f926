"""Whether a term can be true in a scenario, and how far a number can go there."""

from collections.abc import Iterator
from typing import NamedTuple

from wyrdhouse.battle import terms
from wyrdhouse.battle.facts import FACT, FactKind
from wyrdhouse.battle.language.numbers import BATTLE, FELLED
from wyrdhouse.battle.markers import CARRIES, MARKER, THE_MARKER, MarkerCount, MarkerKind
from wyrdhouse.battle.report import ESCAPED, OPPONENT, ROLE
from wyrdhouse.battle.review import places
from wyrdhouse.battle.review.possibilities import Possibilities
from wyrdhouse.battle.review.spans import AmountSpan, may_be_met, span_of
from wyrdhouse.battle.scenarios.zones import IN
from wyrdhouse.battle.terrain import TERRAIN
from wyrdhouse.rules.amounts import Comparison, Formula
from wyrdhouse.rules.language import battle_effects
from wyrdhouse.rules.language.scope import OTHERS
from wyrdhouse.rules.limits import LARGEST_NUMBER
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.terms import FRIEND, IS, WARBAND

_OWNERS = (*OTHERS, OPPONENT.id, FRIEND.id, WARBAND.id, BATTLE)
_TAKEN = (MarkerCount.CARRIED, MarkerCount.SECURED)


class NumberCeiling(NamedTuple):
    most: float = LARGEST_NUMBER
    cause: str = ""


class ScenarioReader(NamedTuple):
    """It reads phrases as they stand in one scenario, and of one role if that is known."""

    home: Possibilities
    role: str = ""

    def may_hold(self, condition: Predicate) -> bool:
        return (
            not any(map(self.why_never, condition.required))
            and all(map(self.may_be_met, condition.comparisons))
            and all(any(map(self.may_hold, group)) for group in condition.either)
        )

    def may_be_met(self, comparison: Comparison) -> bool:
        return may_be_met(comparison, self._span)

    def span(self, amount: Formula) -> AmountSpan:
        return span_of(amount.expression, self._span)

    def _span(self, number: str | Target) -> AmountSpan:
        ceiling = self.ceiling(number)
        if ceiling.cause or isinstance(number, Target):
            return AmountSpan(0, ceiling.most)
        return AmountSpan(1) if number.rpartition(".")[2] == "started" else AmountSpan()

    def _split(self, written: str) -> tuple[str, str, str]:
        """Return the role of whoever is meant, the word of a term or a number, and its name."""
        parts = written.split(".")
        while parts[1:] and parts[0] in _OWNERS:
            del parts[0]
        is_his = ".".join(parts) == written
        return self.role if is_his else "", parts[0], ".".join(parts[1:])

    def why_never(self, term: str) -> str:
        """Say why a term is never true, if it is not."""
        home, (role, word, name) = self.home, self._split(term)
        match word:
            case ROLE.id if name not in home.scenario.roles:
                return places.no_such_role(home, name)
            case ROLE.id if role not in ("", name):
                return f"this line is only for the {role}. Change its 'role', or take this out"
            case CARRIES.id | THE_MARKER.id:
                count = MarkerCount.CARRIED if word == CARRIES.id else MarkerCount.LOOSE
                ceiling = self.markers(count, name)
                return "" if ceiling.most else ceiling.cause
            case terms.ESCAPED.id:
                return self._why_no_exit(role)
            case IN.id | terms.ENTERING.id if not home.index.named(TERRAIN.id, name):
                return places.why_no_zone(home, name)
            case IS.id if [kind for kind in IS.names if home.index.named(kind, name)] == [
                "warrior"
            ]:
                is_absent = places.is_only_summoned(home, name) and not home.most_summoned(name)
                return places.not_summoned(name) if is_absent else ""
        return ""

    def ceiling(self, number: str | Target) -> NumberCeiling:
        """Return the most that a named number or a count can be, if the scenario limits it."""
        if isinstance(number, Target):
            return next(
                (NumberCeiling(0, c) for c in self._why_nobody(number) if c), NumberCeiling()
            )
        home, (role, word, name) = self.home, self._split(number)
        if number == "turn":
            turns = home.scenario.turns
            return NumberCeiling(turns, f"it lasts {turns} turns. Lower this, or raise its 'turns'")
        if word == ESCAPED or (word, name) == (FACT.id, ESCAPED):
            is_noted = name and any(v.note == name for v in home.verbs(battle_effects.NoteFact))
            cause = "" if is_noted else self._why_no_exit(role)
            return NumberCeiling(0, cause) if cause else NumberCeiling()
        if word in tuple(MarkerCount):
            return self._replace(role=role).markers(MarkerCount(word), name)
        if word == FELLED and name:
            most = home.most_summoned(name)
            cause = f"it has only {most:g} of them. Lower this, or summon more"
            return NumberCeiling(most, cause if most else places.not_summoned(name))
        fact = home.index.entries.get(FACT.ref(name)) if word == FACT.id else None
        if isinstance(fact, FactKind) and not home.may_be_noted(fact):
            return NumberCeiling(0, not_noted(name))
        return NumberCeiling()

    def markers(self, count: MarkerCount, word: str) -> NumberCeiling:
        """Return the most that a count of the markers with that id or tag can be."""
        home = self.home
        kinds = [k for k in home.index.named(MARKER.id, word) if isinstance(k, MarkerKind)]
        if not kinds:
            return NumberCeiling()
        if not (most := sum(map(home.most_markers, kinds))):
            return NumberCeiling(0, places.not_placed(kinds[0].id))
        if count in _TAKEN and not any(map(home.may_be_carried, kinds)):
            return NumberCeiling(0, f"nobody can pick it up. Give {kinds[0].ref} 'carried: true'")
        if count is MarkerCount.SECURED and (cause := self._why_no_exit(self.role)):
            return NumberCeiling(0, cause)
        return NumberCeiling(most, f"it has at most {most:g} of them. Lower this, or place more")

    def _why_no_exit(self, role: str) -> str:
        if self.home.has_an_exit(role):
            return ""
        whose = f" for the {role}" if self.home.scenario.exits else ""
        return f"it has no exit{whose}. Add one, as in 'exits: {{by: opposite edge}}'"

    def _why_nobody(self, target: Target) -> Iterator[str]:
        home = self.home
        yield places.why_no_zone(home, target.zone) if target.zone else ""
        if target.whom is Whom.NEUTRAL and not home.verbs(battle_effects.ChangeSides):
            yield "" if home.most_summoned() else places.not_summoned("ID")
        if target.who and not ScenarioReader(home).may_hold(who := Predicate.parse(target.who)):
            causes = filter(None, map(ScenarioReader(home).why_never, who.terms()))
            yield next(causes, f"nobody can meet '{target.who}'")


def not_noted(fact: str) -> str:
    return (
        f"nothing notes that fact. Write {{note: {fact}}} in an action or a reaction, or if the "
        "players report it, give the fact 'asked_of'"
    )
