"""Walking each entry that a club wrote in, to review every phrase and verb at its own site."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from pydantic import BaseModel

from wyrdhouse.names import as_id
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.content import Entry, Step, Trait
from wyrdhouse.rules.contexts import Holder, ScopeKind
from wyrdhouse.rules.language import control
from wyrdhouse.rules.language.fields import Duration
from wyrdhouse.rules.language.reactions import Level, Program, Reaction
from wyrdhouse.rules.language.verb import BattleClause, Verb
from wyrdhouse.rules.modifiers import Modifier
from wyrdhouse.rules.review import verbs
from wyrdhouse.rules.review.findings import Spot
from wyrdhouse.rules.review.parts import parts_of, within
from wyrdhouse.rules.review.phrases import PhraseReviewer, about, for_each
from wyrdhouse.rules.review.rows import unread_rows
from wyrdhouse.rules.review.sites import ContextIndex, Site
from wyrdhouse.rules.schema import Chart
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.rules.when import Predicate

_RUN_AS_VERBS = (
    "do",
    "does",
    "roll",
    "rows",
    "chart",
    "points",
    "by",
    "target",
    "effects",
    "per",
    "gold",
)
"""These fields of an entry are read by the scope that runs it, and not among facts."""
_ROLLS = (control.RollDice, control.Routine)
_USUAL_NAME = control.RollDice.model_fields["as_"].default


class EntryReviewer:
    def __init__(self, index: ContextIndex, touched: Mapping[str, Spot]) -> None:
        self._index, self._touched = index, touched
        self._phrases = PhraseReviewer(index, self._named_rolls())
        self._uses: deque[tuple[str, Site, set[str]]] = deque()
        self._followed: set[tuple[str, Site]] = set()

    def _named_rolls(self) -> Iterator[str]:
        yield _USUAL_NAME
        for ref in self._touched:
            found = within(self._index.entries[ref])
            yield from (each.as_ for each in found if isinstance(each, control.RollDice))

    def review(self) -> None:
        for ref, spot in self._touched.items():
            self._entry(self._index.entries[ref], spot)
        while self._uses:
            ref, site, self._phrases.rolled = self._uses.popleft()
            self._fields(self._index.entries[ref], site, self._touched[ref], _RUN_AS_VERBS)

    def _entry(self, entry: Entry, spot: Spot) -> None:
        scope = self._index.scope_of(entry)
        self._phrases.rolled = set()
        if isinstance(entry, Step):
            is_warband = bool(scope and scope.in_battle and not (entry.for_ and not entry.level))
            site = _site_of_verbs(scope, has_other=False, is_warband=is_warband)
            is_early = _are_early(scope, self._index.sequences_of(entry))
            self._program(entry, replace(site, is_early=is_early), spot)
            return
        has_verbs = scope is not None or isinstance(entry, control.Routine)
        in_scope = (*_RUN_AS_VERBS, *entry.gates)
        if has_verbs:
            terms = tuple(scope.brings.get(entry.kind_id, "").split()) if scope else ()
            offers = self._index.vocabulary.offer_tags.values()
            may_cancel = any(each.may_cancel and each.id in entry.tags for each in offers)
            site = replace(_site_of_verbs(scope), terms=terms, may_cancel=may_cancel)
            self._fields(entry, site, spot, in_scope)
        for key, value in parts_of(entry):
            if key == "reacts" and isinstance(entry, Trait):
                for number, reaction in enumerate(entry.reacts):
                    self._reaction(entry, reaction, spot.at(key, number))
            elif not (has_verbs and key in in_scope):
                site = replace(self._index.reading(entry.reading_of(key)), where=f"in its '{key}'")
                self._value(value, site, spot.at(key))

    def _reaction(self, trait: Trait, reaction: Reaction, spot: Spot) -> None:
        kind = self._index.vocabulary.events[reaction.event]
        scopes = (s for s in self._index.vocabulary.scopes if s.in_battle == kind.in_battle)
        is_shared = trait.holder in (Holder.WARBAND, Holder.SCENE)
        is_whole = kind.level_of(reaction) is not Level.WARRIOR and reaction.level is not None
        is_named = reaction.for_ is not None and reaction.for_.whom is Whom.WARBAND
        site = _site_of_verbs(
            next(scopes, None),
            has_other=bool(kind.other),
            is_warband=is_whole and (is_shared or (is_named and not kind.in_battle)),
        )
        for key, cause in verbs.faults_of_reaction(reaction, kind):
            spot.at(key).warn(cause)
        if not is_shared and reaction.for_ == Target(Whom.WARRIOR):
            _warn_if_bare(spot.at("for"))
        self._phrases.rolled = set()
        site = replace(site, where=f"in {kind.id}", event=kind, terms=kind.terms)
        self._program(reaction, replace(site, is_early=_are_early(site.scope, [kind.id])), spot)

    def _program(self, program: Program, site: Site, spot: Spot) -> None:
        if program.for_ and program.for_.whom not in (Whom.WARBAND, Whom.BATTLE):
            self._phrases.target(program.for_, site, spot.at("for"))
            site = for_each(program.for_, site)
        elif program.for_ and isinstance(program, Step):
            site = about(site, is_warband=True)
        self._fields(program, site, spot, ("uses", "when", "do"))

    def _fields(self, model: BaseModel, site: Site, spot: Spot, only: tuple[str, ...] = ()) -> None:
        """Review the fields in the order in which they are worked out."""
        inner = for_each(model.for_, site) if isinstance(model, control.For) else site
        for key, value in parts_of(model):
            if only and key not in only:
                continue
            own = self._gear(key) if key in verbs.OF_GEAR else site
            own = replace(own, is_picked=True) if key == "target" else own
            self._value(value, inner if key == "do" else own, spot.at(key))
            question = getattr(model, "ask", "")
            is_asked = isinstance(model, control.If | BattleClause) and question
            if isinstance(value, Predicate) and not is_asked:
                for cause in verbs.unseen(value, own):
                    spot.at(key).warn(cause)
            if key == "roll" and isinstance(model, _ROLLS):
                self._phrases.rolled.add(getattr(model, "as_", _USUAL_NAME))
        if not (isinstance(model, Chart) and self._index.entries[spot.ref].has_modified_rolls):
            for path, cause in unread_rows(model):
                spot.at(*path).warn(cause)

    def _gear(self, key: str) -> Site:
        return replace(self._index.reading(f"verb.{key}"), where="of a piece of gear")

    def _value(self, value: object, site: Site, spot: Spot) -> None:
        if not spot.clubs:
            rolls = (each for each in within(value) if isinstance(each, control.RollDice))
            self._phrases.rolled.update(each.as_ for each in rolls)
            return
        match value:
            case Predicate():
                self._phrases.condition(value, site, spot)
            case Formula():
                self._phrases.amount(value.operands(), site, spot)
            case Duration():
                self._phrases.amount(value.times.operands(), site, spot)
            case Target():
                self._phrases.target(value, site, spot)
            case Modifier():
                pass
            case Verb():
                self._verb(value, site if site.has_verbs else _site_of_verbs(None), spot)
            case BattleClause(is_of_a_warband=is_warband):
                scope = next(each for each in self._index.vocabulary.scopes if each.in_battle)
                own = _site_of_verbs(scope, has_other=False, is_warband=is_warband)
                self._fields(value, replace(own, takes_for=False), spot)
            case BaseModel():
                self._fields(value, site, spot)
            case _:
                for key, inner in parts_of(value):
                    self._value(inner, site, spot.at(key))

    def _verb(self, verb: Verb, site: Site, spot: Spot) -> None:
        verbs.check_names(self._index, verb, spot)
        for cause in verbs.faults_of(self._index, verb, site, self._phrases.rolled):
            spot.warn(cause)
        if verbs.plunders_the_living(verb, site, self._index.entries[spot.ref]):
            spot.warn(
                f"'plunder' takes nothing off a roster, so {site.where} it would copy the gear of "
                "one who lives. React to dies or enemy-dies, or follow it with 'leave'. "
                "To take his gear from him, write 'discard'"
            )
        self._fields(verb, site, spot)
        if isinstance(verb, control.Use):
            self._follow(verb.use, site)

    def _follow(self, ref: str, site: Site) -> None:
        """An outcome is reviewed again at each site that uses it, and its rolls count there."""
        entry, rolled = self._index.entries.get(ref), self._phrases.rolled
        if not isinstance(entry, control.Routine):
            return
        if ref in self._touched and (ref, site) not in self._followed:
            self._followed.add((ref, site))
            self._uses.append((ref, site, set(rolled)))
        rolled.update(verbs.rolls_of(self._index, entry))


def _warn_if_bare(target: Spot) -> None:
    """`for: warrior` reads as "once for the holder", but is the target `each warrior`."""
    if as_id(str(target.node.value)) == Whom.WARRIOR:
        target.warn(
            "'for: warrior' runs it for every warrior of the warband. "
            "Leave out 'for' to mean only the one who has it, or write 'for: each warrior'"
        )


def _are_early(scope: ScopeKind | None, occasions: Iterable[str]) -> bool:
    return scope is not None and set(occasions).issubset(scope.early.split())


def _site_of_verbs(
    scope: ScopeKind | None, *, has_other: bool = True, is_warband: bool = False
) -> Site:
    site = Site(scope.where if scope else "here", scope=scope, has_verbs=True, has_other=has_other)
    return about(site, is_warband=is_warband)
