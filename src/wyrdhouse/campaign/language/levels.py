"""Whether a rule is about each warrior, or only about the warband as a whole."""

from collections.abc import Iterable, Iterator, Sequence

from wyrdhouse.battle import report
from wyrdhouse.battle.underdogs import UNDERDOG_BY
from wyrdhouse.campaign.language import numbers
from wyrdhouse.campaign.outcomes import ApplyOutcome
from wyrdhouse.rules import Ruleset, Term
from wyrdhouse.rules.amounts import Formula, Operand
from wyrdhouse.rules.language import campaign_effects, control, effects
from wyrdhouse.rules.language.verb import Verb
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband import quantities, terms, tracks
from wyrdhouse.warband.items import ITEM

_OF_A_WARBAND: tuple[Term, ...] = (
    *(terms.WARBAND, terms.FRIEND, UNDERDOG_BY, report.OPPONENT, report.SCENARIO, report.SETTING),
    *(report.WON, report.LOST, report.ROUTED, report.ROUTED_VOLUNTARILY),
)
_WARBAND_TERMS = frozenset(term.id for term in _OF_A_WARBAND)
_WARRIOR_NUMBERS = {
    *(each.id for each in quantities.OF_A_WARRIOR if each.id != "models"),
    *(each.id for each in numbers.OF_A_WARRIOR),
    *("track", "held", "maximum"),
}
_TREASURY = frozenset({"gold", "wyrdstone"})
_ON_A_WARRIOR = (
    *(
        control.TakeTest,
        effects.Boost,
        effects.TakeCommand,
        effects.Injure,
        campaign_effects.MissBattles,
    ),
    *(
        effects.LeaveRoster,
        campaign_effects.Learn,
        campaign_effects.TakeAdvance,
        effects.Take,
        campaign_effects.Discard,
    ),
    *(
        effects.RunCode,
        campaign_effects.SearchFor,
        campaign_effects.Forget,
        campaign_effects.Plunder,
        campaign_effects.Promote,
    ),
    campaign_effects.Steal,
)
_HIMSELF = (Whom.SELF, Whom.FRIEND)


def names_a_warrior(
    rules: Ruleset, when: Predicate, block: Sequence[Verb], own_terms: Iterable[str] = ()
) -> bool:
    """Tell whether anything in a rule needs "he" to be a warrior. The event has `own_terms`."""
    return _Reader(rules, _WARBAND_TERMS.union(own_terms)).names_him(when, block)


class _Reader:
    def __init__(self, rules: Ruleset, shared_terms: frozenset[str]) -> None:
        self._rules, self._shared_terms = rules, shared_terms
        self._seen: set[str] = set()

    def names_him(self, when: Predicate, block: Sequence[Verb]) -> bool:
        waiting = [(verb, True) for verb in block]
        if self._asks(when):
            return True
        while waiting:
            verb, is_his = waiting.pop()
            is_his = is_his and (verb.to is None or verb.to.whom is Whom.SELF)
            if self._reads(verb) or (is_his and _acts_on_a_warrior(self._rules, verb)):
                return True
            waiting += ((inner, is_his) for inner in self._inner(verb))
        return False

    def _inner(self, verb: Verb) -> Iterator[Verb]:
        """Yield the verbs within one for which "he" is still the same."""
        match verb:
            case control.For(for_=target) if target.whom is not Whom.SELF:
                yield from verb.else_
                return
            case ApplyOutcome(outcome=outcome) if outcome and outcome.to:
                return
            case control.Use(use=ref) | ApplyOutcome(ref=ref) if ref and ref not in self._seen:
                self._seen.add(ref)
                yield from getattr(self._rules.entry(ref), "verbs", ())
        for block in verb.blocks():
            yield from block

    def _asks(self, condition: Predicate) -> bool:
        words = (term.partition(".")[0] for term in condition.terms())
        return not self._shared_terms.issuperset(words) or self._counts(condition.operands())

    def _reads(self, verb: Verb) -> bool:
        for _, value in verb:
            for each in value.values() if isinstance(value, dict) else [value]:
                match each:
                    case Predicate() if not isinstance(
                        verb, campaign_effects.Discard
                    ) and self._asks(each):
                        return True
                    case Formula() if self._counts(each.operands()):
                        return True
                    case Target(whom=whom) if whom in _HIMSELF:
                        return True
        return False

    def _counts(self, operands: Iterable[Operand]) -> bool:
        names = (each for each in operands if isinstance(each, str))
        own = (each for each in names if not tracks.is_shared(self._rules, each))
        return not _WARRIOR_NUMBERS.isdisjoint(each.partition(".")[0] for each in own)


def _acts_on_a_warrior(rules: Ruleset, verb: Verb) -> bool:
    match verb:
        case effects.Increase(gain=what) | effects.Decrease(lose=what) | effects.Spend(spend=what):
            return not all(each in _TREASURY or tracks.is_shared(rules, each) for each in what)
        case effects.Give(give=ref):
            return ref.partition(".")[0] != ITEM.id
        case effects.Take(take=effects.MAIN_WEAPON):
            return True
        case effects.Take(take=effects.DEAREST_ITEM):
            return False
        case control.Use(use=ref):
            return ref.partition(".")[0] not in ("outcome", "find")
    return isinstance(verb, _ON_A_WARRIOR)
