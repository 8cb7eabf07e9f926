"""From packs and a club's selection to a compiled ruleset."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from wyrdhouse.errors import InputError
from wyrdhouse.names import as_id, unknown
from wyrdhouse.rules.checked import CheckedEntries, CheckedEntry, written_by
from wyrdhouse.rules.checker import NameChecker, RemovedError
from wyrdhouse.rules.clashes import Clash, ClashError, declared_clashes, found_clashes
from wyrdhouse.rules.content import SEQUENCE, STEP
from wyrdhouse.rules.error_lines import reported_at_club_line
from wyrdhouse.rules.faults import FaultList, faults_in, gathering
from wyrdhouse.rules.giving_way import incidental_entries, leftovers
from wyrdhouse.rules.ineffective_sets import check_sets
from wyrdhouse.rules.limits import MOST_RIVALS, SizeCounter
from wyrdhouse.rules.list_prices import unreached_prices
from wyrdhouse.rules.mentions import EVERYWHERE, mentions
from wyrdhouse.rules.merge import Merger, is_broad, kind_of, split_by_entry
from wyrdhouse.rules.normaliser import Normaliser, with_bare_words_kept
from wyrdhouse.rules.overriding import SET_ASIDE, with_shipped_set_aside
from wyrdhouse.rules.pack import Change, ChangeType, Pack
from wyrdhouse.rules.playability import check_counts, check_steps_end, check_steps_fit, unread_parts
from wyrdhouse.rules.review import review
from wyrdhouse.rules.ruleset import CarriedFacts, CompiledRules
from wyrdhouse.rules.schema import Ref
from wyrdhouse.rules.selection import PackCatalogue, Selection
from wyrdhouse.rules.tree import Node
from wyrdhouse.rules.vocabulary import Flag, Mention, Vocabulary

_shipped = CheckedEntries()


def compile_rules(
    packs: Sequence[Pack],
    selection: Selection,
    vocabulary: Vocabulary,
    faults: FaultList | None = None,
) -> CompiledRules:
    """Compile the rules. A bad pack raises `InputError`, and an unsettled clash `ClashError`.

    The error tells of every fault that was found. Given `faults`, the caller must raise it.
    """
    with gathering(faults) as found:
        return _Compiler(packs, selection, vocabulary, found).compile()


class _Compiler:
    def __init__(
        self, packs: Sequence[Pack], selection: Selection, vocabulary: Vocabulary, faults: FaultList
    ) -> None:
        self._faults = faults
        self._catalogue = catalogue = PackCatalogue(packs)
        self._base = set(filter(catalogue.is_base, catalogue.rules))
        self._supplements = {each for each in self._base if catalogue.rules[each].supplement}
        self._left_out: dict[str, InputError] = {}
        """It maps each rule that has given way to the fault that a club's change made in it."""
        self._selection = selection
        self._vocabulary = vocabulary
        self._settings = catalogue.settings(selection)
        self._needs = {rule_id: catalogue.with_needs([rule_id]) for rule_id in catalogue.rules}
        self._warnings: list[str] = []
        clubs = (pack for pack in catalogue.packs.values() if pack.package is None)
        self._club_rules = {rule for pack in clubs if not pack.header.base for rule in pack.rules}
        self._all_changes = list(self._normalised_changes())
        for change in self._all_changes:
            if change.if_rule and change.if_rule not in catalogue.rules:
                faults.add(change.body.error(unknown("rule", change.if_rule, catalogue.rules)))

    def _normalised_changes(self) -> Iterator[Change]:
        """Yield every change with its settings filled in. Normalise a club's spelling too."""
        terms = (term.of(word) for term in self._vocabulary.terms.values() for word in term.words)
        normaliser, size = Normaliser([*self._vocabulary.stats, *terms]), SizeCounter()
        for pack in self._catalogue.packs.values():
            for change in pack.changes:
                body = change.body
                if values := self._settings.get(change.rule):
                    body = _with_settings(body, values, size)
                if pack.package is None and (kind := self._vocabulary.kinds.get(kind_of(change))):
                    schema = Ref if change.type is ChangeType.ALIAS else kind.schema
                    with self._faults.noting():
                        body = normaliser.normalise(body, schema)
                    if change.type is ChangeType.ADD:
                        body = with_bare_words_kept(body, kind.schema.declares)
                meant = self._type_meant(change)
                is_as_written = body is change.body and meant is change.type
                yield change if is_as_written else replace(change, type=meant, body=body)

    def _type_meant(self, change: Change) -> ChangeType:
        """To remove what a roster may hold is to ban it, so that such a roster stays whole."""
        kinds = self._vocabulary.kinds
        if change.type is ChangeType.ADD or (kind := kinds.get(kind_of(change))) is None:
            return change.type
        if change.type is ChangeType.BAN and not kind.may_be_banned:
            known = ", ".join(sorted(each.id for each in kinds.values() if each.may_be_banned))
            cause = f"only these can be banned: {known}. Use 'remove' for others"
            self._faults.add(change.body.error(cause))
        is_ban = change.type is ChangeType.REMOVE and kind.may_be_banned
        return ChangeType.BAN if is_ban else change.type

    def compile(self) -> CompiledRules:
        on = self._catalogue.switched_on(self._selection)
        while clashes := self._clashes(on, changes := self._changes(on)):
            on -= self._losers(clashes, on)
        return self._compiled(on, changes)

    def _compiled(self, on: set[str], changes: Sequence[Change]) -> CompiledRules:
        merged, aliases = Merger(changes, self._faults).merged(self._supplements)
        entries = {ref: node for ref, node in merged.items() if not ref.endswith(SET_ASIDE)}
        aliases = {ref: to for ref, to in aliases.items() if not ref.endswith(SET_ASIDE)}
        removed = {each.target: each for each in changes if each.type is ChangeType.REMOVE}
        words = self._condition_words(entries)
        checker = NameChecker(self._vocabulary, {*entries, *aliases}, words, removed)
        base = {rule_id: self._catalogue.rules[rule_id] for rule_id in self._base}
        incidental = incidental_entries(changes, base, self._vocabulary)
        broken: dict[str, InputError] = {}
        refuse = partial(self._refuse, self._dispensable(incidental), broken)
        checked = self._checked(entries, checker, changes, refuse)
        if broken and not self._faults.found:
            return self._compiled_without(broken, on)
        overridden = self._overridden(on)
        displaced = {ref: self._supplied[ref] for ref in overridden if ref in self._supplied}
        for ref in leftovers(checked, displaced, self._vocabulary):
            del checked[ref], entries[ref]
        self._check_playable(checked, changes)
        named = mentions(checked, entries, self._vocabulary, self._club_rules, refuse)
        if broken and not self._faults.found:
            return self._compiled_without(broken, on)
        self._warnings += self._told_left_out()
        self._warnings += [
            f"{change.body.place}: {ref} is in the game already, and the club's own is used "
            "instead, wherever that is named. If yours is a new thing, give it another id. "
            "To change only a part of the game's, patch it"
            for ref, change in overridden.items()
            if ref not in displaced
        ]
        everywhere = named.pop(EVERYWHERE, set())
        if self._club_rules:
            self._review(checked, entries, changes)
        rules = [rule for rule in self._catalogue.rules.values() if rule.id in on]
        for rule in rules:
            for other in sorted(on.intersection(rule.warns)):
                self._warnings.append(f"{rule.id} with {other}: {rule.warns[other]}")
        return CompiledRules(
            rules={rule.id: rule.model_dump(mode="json") for rule in rules},
            base=[rule.id for rule in rules if rule.id in self._base],
            settings={i: dict(values) for i, values in self._settings.items() if i in on},
            entries={ref: each.plain for ref, each in checked.items()},
            aliases=aliases,
            incidental=[ref for ref in incidental if ref in entries],
            named_by_clubs={
                rule: [each.target for each in self._all_changes if each.rule == rule]
                for rule in sorted(on.intersection(self._club_rules))
            },
            banned={c.target: c.rule for c in changes if c.type is ChangeType.BAN},
            sources={path: by for each in checked.values() for path, by in each.sources.items()},
            schemas={
                kind.id: f"{kind.schema.__module__}.{kind.schema.__name__}"
                for kind in self._vocabulary.kinds.values()
            },
            points=checker.points,
            events=dict(self._vocabulary.event_tables),
            event_points=self._vocabulary.event_points,
            **self._carried(everywhere),
            scenes={term: self._carried(everywhere | own) for term, own in named.items() if own},
            meanings=self._vocabulary.meanings,
            flags=[i for i, stat in self._vocabulary.stats.items() if isinstance(stat, Flag)],
            kinds_named={i: [*t.names] for i, t in self._vocabulary.terms.items() if t.names},
            warnings=self._warnings,
            dormant={
                change.target: change.rule
                for change in self._all_changes
                if change.type is ChangeType.ADD and change.rule not in on
                if change.target not in entries
            },
        )

    def _dispensable(self, incidental: Mapping[str, str]) -> dict[str, str]:
        """Return those of the entries in whose rule the club has changed nothing by name."""
        named = set(map(incidental.get, self._named_by_clubs))
        return {
            ref: rule for ref, rule in incidental.items() if self._club_rules and rule not in named
        }

    def _refuse(
        self,
        dispensable: Mapping[str, str],
        broken: dict[str, InputError],
        ref: str,
        error: InputError,
    ) -> None:
        """Note an entry's fault. That of a dispensable one is kept in `broken`, by its rule."""
        if ref in dispensable:
            broken.setdefault(dispensable[ref], error)
        else:
            self._faults.add(error)

    def _compiled_without(self, broken: Mapping[str, InputError], on: set[str]) -> CompiledRules:
        """Leave out the broken rules that give way. If that will not do, tell why they broke."""
        self._left_out.update(broken)
        left = on.difference(broken)
        compiled = self._compiled(left, self._changes(left))
        if self._faults.found:
            for error in broken.values():
                self._faults.add(error)
        return compiled

    def _told_left_out(self) -> Iterator[str]:
        """Yield a warning for each scenario that is left out, and one for all the supplements."""
        told = {
            i: (faults_in(e)[0], f"“{self._catalogue.rules[i].title}”")
            for i, e in self._left_out.items()
        }
        supplements = [told.pop(each) for each in self._left_out if each in self._supplements]
        yield from (f"{fault}. Meanwhile {title} is left out" for fault, title in told.values())
        if supplements:
            faults, titles = zip(*supplements, strict=True)
            yield f"{faults[0]}. Meanwhile these supplements are left out: {', '.join(titles)}"

    @cached_property
    def _supplied(self) -> dict[str, str]:
        """Map the ref of each entry that a supplement adds to that supplement."""
        added = (change for change in self._all_changes if change.type is ChangeType.ADD)
        return {c.target: c.rule for c in added if c.rule in self._supplements}

    def _carried(self, named: set[Mention]) -> CarriedFacts:
        sources = self._vocabulary.fact_sources
        return CarriedFacts(
            numbers=sorted({each.word for each in named if each.is_number}),
            fact_sources=[path for path, each in sources.items() if any(map(each.serves, named))],
        )

    def _checked(
        self,
        entries: Mapping[str, Node],
        checker: NameChecker,
        changes: Sequence[Change],
        refuse: Callable[[str, InputError], None],
    ) -> dict[str, CheckedEntry]:
        """Return the entries that have no fault. Only those that are new are validated."""
        checked, told = {}, self._faults.places
        for ref, node in entries.items():
            if (known := _shipped.recall(ref, node, self._vocabulary)) and known.passes(checker):
                checked[ref] = known
            elif not told or told.isdisjoint(each.place for each in node.walk()):
                try:
                    checked[ref] = self._validated(ref, node, checker, changes)
                except InputError as error:
                    refuse(ref, error)
                else:
                    if self._club_rules.isdisjoint(checked[ref].rules):
                        _shipped.keep(checked[ref])
        return checked

    def _validated(
        self, ref: str, node: Node, checker: NameChecker, changes: Sequence[Change]
    ) -> CheckedEntry:
        if (kind := ref.partition(".")[0]) not in self._vocabulary.kinds:
            raise node.error(unknown("kind", kind, self._vocabulary.kinds))
        try:
            with reported_at_club_line({ref: node}, changes, self._club_rules):
                return CheckedEntry(self._vocabulary.kinds[kind].schema, ref, node, checker)
        except RemovedError as missing:
            removal = missing.removal
            raise removal.body.error(
                f"{removal.rule} removes {removal.target}, which {ref} still names; patch that too"
            ) from None

    def _check_playable(
        self, checked: Mapping[str, CheckedEntry], changes: Sequence[Change]
    ) -> None:
        """Raise `InputError` for rules that could not be played, or even reviewed."""
        of_steps = (STEP.ref(""), SEQUENCE.ref(""))
        read = {ref: each.entry for ref, each in checked.items() if ref.startswith(of_steps)}
        written = {ref: each.node for ref, each in checked.items()}
        added = {change.target: change.body for change in changes if change.type is ChangeType.ADD}
        with reported_at_club_line(written, changes, self._club_rules):
            check_steps_end(read, written)
            check_steps_fit(read, written, added)
            check_counts(checked, self._vocabulary.stats)

    def _review(
        self,
        checked: Mapping[str, CheckedEntry],
        entries: Mapping[str, Node],
        changes: Sequence[Change],
    ) -> None:
        """Warn of what a club wrote that would do nothing."""
        clubs, faults, faulty = self._club_rules, self._faults, entries.keys() - checked.keys()
        added = (change for change in self._all_changes if change.type is ChangeType.ADD)
        shipped = {change.target for change in added if change.rule not in clubs}
        self._warnings += check_sets(checked, clubs, faults)
        self._warnings += review(checked, self._vocabulary, clubs, shipped, faults, faulty)
        self._warnings += unread_parts(written_by(clubs, checked), clubs)
        self._warnings += unreached_prices(changes, entries, clubs, self._supplements)

    def _changes(self, on: set[str]) -> list[Change]:
        """Return what the rules that are on do, weakest first, with one entry to a change."""
        active = [change for change in self._all_changes if self._applies(change, on)]
        # What is left out is only set aside, as other shipped entries may be like it or patch it.
        added = (change for change in self._all_changes if change.type is ChangeType.ADD)
        left_out = [change for change in added if change.rule in self._left_out]
        active = sorted((*active, *left_out), key=self._rank)
        if refs := {*self._overridden(on), *(change.target for change in left_out)}:
            active = list(with_shipped_set_aside(active, refs, self._club_rules, self._supplements))
        draft: Mapping[str, Node] = {}
        if any(map(is_broad, active)):
            draft, _ = Merger(
                [each for each in active if not is_broad(each)], self._faults
            ).merged()
        changes, size, rivals = [], SizeCounter(), Counter[str]()
        for change in active:
            for each in self._split(change, draft) if is_broad(change) else [change]:
                if each.rule in self._club_rules:
                    size.add(each.body)
                rivals[each.target] += 1
                if rivals[each.target] > MOST_RIVALS:
                    cause = f"over the limit of {MOST_RIVALS} rules that change {each.target}"
                    raise each.body.error(cause)
                changes.append(each)
        return changes

    def _split(self, change: Change, draft: Mapping[str, Node]) -> list[Change]:
        found: list[Change] = []
        with self._faults.noting():
            found += split_by_entry(change, draft)
        return found

    def _overridden(self, on: set[str]) -> dict[str, Change]:
        """Return the club's additions that displace shipped ones. Preferred rules keep theirs."""
        prefer = {self._catalogue.id_of(name) for name in self._selection.prefer}
        house_rules = on - self._club_rules - self._base
        preferred = {rule for rule in house_rules if prefer & {rule, rule.partition(".")[0]}}
        added = [c for c in self._all_changes if c.type is ChangeType.ADD and self._applies(c, on)]
        yielding = on - self._club_rules - preferred
        shipped = {c.target for c in added if c.rule in yielding}
        return {c.target: c for c in added if c.rule in self._club_rules and c.target in shipped}

    def _applies(self, change: Change, on: set[str]) -> bool:
        if change.rule not in on or (change.if_rule and change.if_rule not in on):
            return False
        if change.if_setting:
            setting, option = change.if_setting
            return self._settings[change.rule][setting] == option
        return True

    def _rank(self, change: Change) -> tuple[bool, bool, int, str, bool]:
        """Sort weakest first. A rule has more needs than any that it needs, so it is later."""
        return (
            change.rule not in self._base,
            change.if_rule is not None,
            len(self._needs[change.rule]),
            change.rule,
            not is_broad(change),
        )

    def _outranks(self, one: Change, other: Change) -> bool:
        if one.type is other.type is ChangeType.ADD:
            return False
        if other.rule in self._base and one.rule not in self._base:
            return True
        if other.rule == one.if_rule or other.rule in self._needs[one.rule]:
            return True
        return self._meets_unawares(one)

    def _meets_unawares(self, change: Change) -> bool:
        """Tell whether a club's change to many entries has reached one of a supplement's."""
        if (
            change.rule not in self._club_rules
            or change.target.removesuffix(SET_ASIDE) not in self._supplied
        ):
            return False
        return change.target not in self._named_by_clubs

    @cached_property
    def _named_by_clubs(self) -> set[str]:
        return {change.target for change in self._all_changes if change.rule in self._club_rules}

    def _clashes(self, on: set[str], changes: Sequence[Change]) -> list[Clash]:
        added = [change for change in changes if change.type is ChangeType.ADD]
        in_the_game = {change.target for change in added if change.rule in self._base}
        for change in added:
            if change.target in in_the_game and change.rule not in self._base:
                raise change.body.error(f"{change.target} exists: patch or replace it")
        declared = declared_clashes((self._catalogue.rules[rule_id] for rule_id in on), on)
        by_pair = {
            (clash.first, clash.second): clash
            for clash in (*declared, *reversed([*found_clashes(changes, self._outranks)]))
        }
        return sorted(by_pair.values())

    def _losers(self, clashes: Sequence[Clash], on: set[str]) -> set[str]:
        """Return the rules that lose a settled clash, and those that need them."""
        prefer = [self._catalogue.id_of(name) for name in self._selection.prefer]
        beaten_by = {}
        for clash in clashes:
            if (loser := clash.loser(prefer)) and loser not in self._base:
                beaten_by[loser] = clash.first if loser == clash.second else clash.second
        if not beaten_by:
            raise ClashError(clashes)
        # A rule that is itself beaten beats nobody, unless the defeats form a ring.
        final = {loser: by for loser, by in beaten_by.items() if by not in beaten_by} or beaten_by
        self._warnings += [f"{loser} is off: {by} is preferred" for loser, by in final.items()]
        losers = set(final)
        for rule_id in sorted(on - losers):
            if lost := self._needs[rule_id] & final.keys():
                losers.add(rule_id)
                self._warnings.append(f"{rule_id} is off: it needs {min(lost)}")
        return losers

    def _condition_words(self, entries: Mapping[str, Node]) -> dict[str, set[str]]:
        words = defaultdict(set)
        written = [(c.target, c.body) for c in self._all_changes]
        unmerged = (each for each in written if entries.get(each[0]) is not each[1])
        for target, body in (*entries.items(), *unmerged):
            kind, _, entry_id = target.removeprefix("every ").replace(" ", ".").partition(".")
            words[kind].add(entry_id)
            if isinstance(body.value, dict):
                for key in body.value.keys() & ("tags", "tags+"):
                    words[kind].update(body.texts_at(key))
                known = self._vocabulary.kinds.get(kind)
                for field, sort in known.schema.declares.items() if known else ():
                    parts = (part for key, part in body.children() if key.rstrip("+") == field)
                    words[sort].update(as_id(key) for p in parts for key, _ in p.children())
        return words


def _with_settings(
    node: Node, values: Mapping[str, str | Sequence[str]], size: SizeCounter
) -> Node:
    if isinstance(node.value, dict):
        return node.holding({k: _with_settings(v, values, size) for k, v in node.value.items()})
    if isinstance(node.value, tuple):
        return node.holding(tuple(_with_settings(each, values, size) for each in node.value))
    if node.value and node.value.startswith("$") and (name := as_id(node.value[1:])) in values:
        value = values[name]
        node = node.holding(value if isinstance(value, str) else tuple(map(node.holding, value)))
        size.add(node)
    return node
