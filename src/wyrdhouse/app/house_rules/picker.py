"""Turning the rules that a club ticks into a selection, and adding or removing its packs."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress

from wyrdhouse.app.rulesets import check_id_is_free, known_packs
from wyrdhouse.app.stored_rules import stored_ruleset
from wyrdhouse.errors import InputError
from wyrdhouse.formats.pack import read_pack
from wyrdhouse.rules import Pack, Rule, Ruleset, Selection
from wyrdhouse.rules.pack import Setting
from wyrdhouse.rules.selection import PackCatalogue


def _as_typed(value: str | Iterable[str]) -> str:
    return value if isinstance(value, str) else ", ".join(value)


class Picker:
    """A picker makes new selections from the installed packs and the club's own."""

    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self.catalogue = PackCatalogue(known_packs(selection))

    def settings(self) -> Iterator[tuple[Rule, str, Setting, str]]:
        """Yield every setting of every rule, with its name and its present value."""
        for rule in self.catalogue.rules.values():
            chosen = self.selection.settings.get(rule.id, {})
            for name, setting in rule.settings.items():
                yield rule, name, setting, _as_typed(chosen.get(name, setting.default))

    def in_play(self) -> Collection[str]:
        """Return the rules that are on, without any that an upgrade has broken."""
        return stored_ruleset(self.selection).rules.keys()

    def asked_for(self) -> set[str]:
        """Return the rules in play, without those that are on only because another needs them."""
        named = (word for word in self.selection.rules if not word.startswith("-"))
        packs = filter(_is_on_by_default, self.catalogue.packs.values())
        asked = {rule for pack in packs for rule in pack.usual_rules()}
        for word in named:
            with suppress(InputError):  # An upgrade may have removed it.
                chosen = self.catalogue.id_of(word)
                pack = self.catalogue.packs.get(chosen)
                asked.update(pack.usual_rules() if pack else [chosen])
        return asked.intersection(self.in_play())

    def side_effects(self, ticked: Collection[str], new: Ruleset) -> list[str]:
        """Tell of the rules that are on, or off, although the ticks suggest otherwise."""
        rules, old = self.catalogue.rules, set(self.in_play())
        on = set(filter(new.house_rule, new.rules))
        kept = on.intersection(ticked)
        needed = {need for rule in on for need in rules[rule].needs}
        orphans = {need for rule in old - on for need in rules[rule].needs} & kept - needed
        groups = {
            "Also on, because other rules need them": on - kept,
            "Off, because they or rules that they need lost a clash": set(ticked) - set(new.rules),
            "Still on, though no rule needs them now": orphans,
        }
        return [
            f"{reason}: {titles}."
            for reason, ids in groups.items()
            if (titles := "; ".join(rule.title for i, rule in rules.items() if i in ids))
        ]

    def pick(
        self,
        ticked: Iterable[str],
        settings: Mapping[tuple[str, str], str],
        beaten: Iterable[str] = (),
    ) -> Selection:
        """Select the ticked rules, without those that lost a clash or that need one that did.

        A rule that is only needed is not named, so that it goes off with the last that needs it.
        """
        catalogue, losers = self.catalogue, set(beaten)
        known = (rule for rule in ticked if rule in catalogue.rules)
        asked = {rule for rule in known if not catalogue.with_needs([rule]) & losers}
        on = catalogue.with_needs(asked).union(filter(catalogue.is_base, catalogue.rules))
        changed: dict[str, dict[str, str]] = {}
        for rule, name, setting, _ in self.settings():
            value = settings.get((rule.id, name))
            if rule.id in on and value is not None and value != _as_typed(setting.default):
                changed.setdefault(rule.id, {})[name] = value
        words = (w for pack in catalogue.packs.values() for w in _selection_words(pack, asked, on))
        return Selection(rules=tuple(words), settings=changed, club_packs=self.selection.club_packs)

    def without(self, rules: Ruleset, dropped: Iterable[str]) -> Selection:
        """Switch some of the selection's `rules` off, and all that need them."""
        settings = {(rule.id, name): value for rule, name, _, value in self.settings()}
        return self.pick(filter(rules.house_rule, rules.rules), settings, beaten=dropped)

    def with_pack(self, file_name: str, text: str) -> Selection:
        """Add a pack of the club's own, or replace its text. The pack wins its clashes."""
        pack = read_pack({file_name: text})
        installed = [each.id for each in self.catalogue.packs.values() if each.package]
        check_id_is_free(pack, file_name, installed)
        pack_id = pack.id
        new = self.with_files({**self._files_without(pack_id), f"{pack_id}.yaml": text})
        return new.but(prefer=tuple(dict.fromkeys((*new.prefer, pack_id))))

    def without_pack(self, pack_id: str) -> Selection:
        return self.with_files(self._files_without(pack_id))

    def with_files(self, club_packs: Mapping[str, str]) -> Selection:
        """Replace the club's packs, and forget the ticks and settings of rules that are gone."""
        old = self.selection
        packs = known_packs(old.but(club_packs=club_packs))
        own = (pack for pack in packs if pack.package is None)
        was_own = (pack for pack in self.catalogue.packs.values() if pack.package is None)
        gone = _ids(was_own) - _ids(own)
        return Selection(
            rules=tuple(word for word in old.rules if word.removeprefix("-") not in gone),
            prefer=tuple(word for word in old.prefer if word not in gone),
            settings={rule: values for rule, values in old.settings.items() if rule not in gone},
            club_packs=club_packs,
        )

    def _files_without(self, pack_id: str) -> dict[str, str]:
        files = self.selection.club_packs.items()
        return {name: text for name, text in files if read_pack({name: text}).id != pack_id}


def _ids(packs: Iterable[Pack]) -> set[str]:
    return {each for pack in packs for each in (pack.id, *pack.rules)}


def _is_on_by_default(pack: Pack) -> bool:
    return pack.header.base or pack.package is None


def _selection_words(pack: Pack, asked: set[str], on: set[str]) -> list[str]:
    """Name a pack's chosen rules, or the pack and its dropped rules, whichever is shorter."""
    usual = set(pack.usual_rules())
    chosen = [rule for rule in pack.rules if rule in asked]
    dropped = [f"-{rule}" for rule in pack.rules if rule in usual and rule not in on]
    extra = [rule for rule in chosen if rule not in usual]
    if _is_on_by_default(pack):
        return [*dropped, *extra]
    return [pack.id, *dropped, *extra] if len(usual - asked) < len(usual) / 2 else chosen
