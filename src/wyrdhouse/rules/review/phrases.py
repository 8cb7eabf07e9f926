"""Whether the terms, numbers and targets of a phrase exist where it stands."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from wyrdhouse.names import quoted, unknown
from wyrdhouse.rules import grammar
from wyrdhouse.rules.amounts import Operand
from wyrdhouse.rules.language.scope import OTHERS
from wyrdhouse.rules.review.contradictions import contradictions
from wyrdhouse.rules.review.findings import Spot
from wyrdhouse.rules.review.sites import ContextIndex, Site, contexts_for
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.rules.when import Predicate

_WHOLES = ("warband", "opponent", "battle")
"""Before a number, these make it that of a whole warband, or the sum of all theirs."""
_ENEMY = "enemy"
_OF_A_WEAPON = ("item", "slot", "upgraded", "off-hand", "blow", "fist", "bare")
_FOES = "count(foe)"
_SHOWN_EVENTS = 4
_TOO_EARLY = (
    "nothing is known of the battle yet. For this one, react to battle-begins. "
    "To remember the last, let after-battle set a track"
)


class PhraseReviewer:
    def __init__(self, index: ContextIndex, named_rolls: Iterable[str]) -> None:
        self._index = index
        self._named_rolls = frozenset(named_rolls)
        self.rolled: set[str] = set()
        """The rule under review has made these named rolls by now."""

    def condition(self, condition: Predicate, site: Site, spot: Spot) -> None:
        for term in condition.terms():
            if cause := self._absence(term, site):
                spot.warn(f"{quoted(term)} is never true {site.where}: {cause}")
        for cause in contradictions(self._index, site, condition):
            spot.warn(cause)
        self.amount(condition.operands(), site, spot)

    def _absence(self, term: str, site: Site) -> str:
        """Say why a term cannot be true at a site, if it cannot."""
        index, (word, _, rest) = self._index, term.partition(".")
        if site.has_verbs and word in OTHERS:
            theirs = replace(about(site, is_warband=False), terms=())
            return self._absence(rest, theirs) if site.has_other else self._nobody_else(site)
        if site.is_too_early_for(word):
            return _TOO_EARLY
        if not index.has_term(site, word):
            if not site.has_verbs and index.has_term(site, _ENEMY):
                if word in OTHERS:
                    return f"write {_ENEMY}.{rest}"
                if word in _OF_A_WEAPON and index.has_term(site, "melee"):
                    return f"for the weapon that strikes him, write {_ENEMY}.{term}"
            events = (e.id for e in index.vocabulary.events.values() if word in e.terms)
            return self._only(index.terms[word], events, site)
        if rest and index.vocabulary.terms[word].wraps:
            cause = self._absence(rest, index.reading(f"{word}."))
            return cause and f"{word}. cannot ask about {rest}"
        return ""

    def _only(
        self, contexts: Iterable[str], events: Iterable[str], site: Site, number: str = ""
    ) -> str:
        homes, bringing = self._index.whereabouts(contexts), list(events)[:_SHOWN_EVENTS]
        instead = self._index.instead_of(number)
        if site.has_verbs and bringing:
            advice = instead or "React to one of those"
            return f"it comes with such events as {', '.join(bringing)}. {advice}"
        advice = "Take it out, or move the rule to a stat or an event that has it"
        if site.is_warband and not set(contexts).isdisjoint(about(site).contexts or ()):
            advice = "Here he is a whole warband: write 'for: each warrior', or ask with friend."
            if not site.takes_for:
                return "here he is a whole warband. Count his warriors: count(warriors who ...) > 0"
        elif not site.has_verbs and "warrior" in contexts:
            advice = "Ask whether any member has it, with friend. or count(warrior who ...)"
        return f"it exists only {', or '.join(homes)}. {instead or advice}"

    def _nobody_else(self, site: Site) -> str:
        instead = "'each foe' or 'nearest enemy'" if site.scope and site.scope.in_battle else ""
        return f"there is no other party. Name one with 'for:', such as {instead or 'opponent'}"

    def amount(self, operands: Iterable[Operand], site: Site, spot: Spot) -> None:
        for operand in operands:
            if isinstance(operand, Target):
                self.target(operand, site, spot)
            elif isinstance(operand, str):
                check = self._number_of_a_verb if site.has_verbs else self._carried_number
                check(operand, site, spot)

    def _carried_number(self, name: str, site: Site, spot: Spot) -> None:
        index, (word, _, rest) = self._index, name.partition(".")
        if rest and word in (*OTHERS, *_WHOLES):
            if not index.has_term(site, word):
                cause = self._only(index.terms[word], (), site)
                spot.warn(f"there is no {quoted(name)} {site.where}: {cause}")
        elif not index.has_number(site, word):
            cause = self._only(index.numbers[word], (), site, word)
            spot.warn(f"there is no {quoted(name)} {site.where}: {cause}")

    def _number_of_a_verb(self, written: str, site: Site, spot: Spot) -> None:
        if written in self.rolled or (site.event and written in site.event.numbers):
            return
        name, own = written, site
        if (parts := name.partition("."))[0] in OTHERS and parts[2]:
            name, own = parts[2], about(site)
            if not site.has_other:
                spot.warn(f"{quoted(written)} is always 0 {site.where}: {self._nobody_else(site)}")
        while (parts := name.partition("."))[0] in _WHOLES and parts[2]:
            name, own = parts[2], about(site, is_warband=True)
        if name not in (known := set(self._spellings(name))):
            spot.refuse(_misspelt(written, name, known))
        elif cause := self._lack(name, own):
            spot.warn(f"{quoted(written)} is always 0 {site.where}: {cause}")

    def _spellings(self, name: str) -> Iterator[str]:
        """Yield the numbers that exist anywhere. Of those with a dot, only its like are needed."""
        index, word = self._index, name.partition(".")[0]
        yield from (*index.vocabulary.quantities, *self._named_rolls)
        yield from (each for event in index.vocabulary.events.values() for each in event.numbers)
        for kind in {scope.counted.get(word) for scope in index.vocabulary.scopes} - {None}:
            names = {
                "stat": map(str.lower, index.vocabulary.stats),
                "number": index.vocabulary.quantities,
                "ref": (f"{k}.{w}" for k, each in index.words.items() for ws in each for w in ws),
            }.get(str(kind)) or (each for words in index.words[str(kind)] for each in words)
            yield from (f"{word}.{each}" for each in names)

    def _lack(self, name: str, site: Site) -> str:
        index, (word, _, rest) = self._index, name.partition(".")
        if site.scope is None:
            return ""
        if site.is_too_early_for(word):
            return _TOO_EARLY
        if rest:
            homes = (each.where for each in index.vocabulary.scopes if word in each.counted)
            return "" if word in site.scope.counted else f"it exists only {next(homes)}"
        is_quantity = name in index.vocabulary.quantities
        if is_quantity and index.has_number(site, name):
            return ""
        events = [each.id for each in index.vocabulary.events.values() if name in each.numbers]
        if is_quantity or events:
            return self._only(index.numbers.get(name, ()), events, site, name)
        return f"nothing has rolled it by then. Put {{roll: D6, as: {name}}} before this"

    def target(self, target: Target, site: Site, spot: Spot) -> None:
        if not site.has_verbs:
            if target.whom is Whom.FOE and not self._index.has_number(site, _FOES):
                self._carried_number(_FOES, site, spot)
            elif target.who:
                self.condition(Predicate.parse(target.who), self._index.reading("friend."), spot)
            return
        if cause := self._nobody(target, site):
            spot.warn(f"{quoted(str(target).removeprefix('each '))} finds nobody {cause}")
        if target.within:
            self.amount(grammar.formula(target.within).operands(), site, spot)
        if target.extreme:
            self.amount(grammar.formula(target.ranked_by).operands(), for_each(target, site), spot)
        if target.who:
            self.condition(Predicate.parse(target.who), for_each(target, site), spot)

    def _nobody(self, target: Target, site: Site) -> str:
        measures = target.is_measured
        needs_another = target.in_line or {target.whom, target.of} & {Whom.OTHER, Whom.TARGET}
        if needs_another and not site.has_other:
            return f"{site.where}: {self._nobody_else(site)}"
        if site.scope and not site.scope.in_battle:
            is_of_a_table = measures or target.whom in (Whom.FOE, Whom.NEUTRAL)
            advice = "nobody is on a table. Write 'each', 'random' or 'chosen', and no 'within'"
            return f"{site.scope.where}: {advice}" if is_of_a_table else ""
        is_from_him = replace(target, zone="").is_measured or target.whom is Whom.FOE
        if site.is_warband and not target.of and is_from_him:
            advice = "'for: each warrior'" if site.takes_for else "a zone, as in 'enemies in hill'"
            return f"{site.where}: a warband stands nowhere. Write {advice}"
        if measures and (target.whom.is_warband or target.whom is Whom.BATTLE):
            return "at any distance: a warband stands nowhere. Write 'friend' or 'enemy'"
        return ""


def about(site: Site, *, is_warband: bool = False) -> Site:
    """Return the site as it is when "he" is a warrior, or else a warband."""
    contexts = contexts_for(site.scope, is_warband=is_warband)
    return replace(site, contexts=contexts, is_warband=is_warband)


def for_each(target: Target, site: Site) -> Site:
    """Return the site in which each of a target is "he", and whoever was is the other."""
    if target.whom is Whom.SELF:
        return site
    is_whole = target.whom.is_warband or target.whom is Whom.BATTLE
    return replace(about(site, is_warband=is_whole), has_other=True)


def _misspelt(written: str, name: str, known: set[str]) -> str:
    if name.partition("-")[0] in known:
        return f"unknown number {quoted(written)}: put spaces around a minus sign"
    return unknown("number", name, sorted(known))
