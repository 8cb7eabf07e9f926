"""From the rules that a club ticks to its selection, and its own packs in and out of one."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from wyrdhouse.app.rulesets import known_packs, load_ruleset
from wyrdhouse.errors import InputError
from wyrdhouse.formats.pack import read_pack
from wyrdhouse.rules import Pack, Rule, Selection
from wyrdhouse.rules.pack import Setting
from wyrdhouse.rules.selection import Shelf


def typed_setting(value: str | Iterable[str]) -> str:
    """A setting's value as a person types it."""
    return value if isinstance(value, str) else ", ".join(value)


class Picker:
    """The packs that a club can pick from: those installed, and its own."""

    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self.shelf = Shelf(known_packs(selection))

    def settings(self) -> Iterator[tuple[Rule, str, Setting, str]]:
        """Every setting of every rule, with its name and its present value."""
        for rule in self.shelf.rules.values():
            chosen = self.selection.settings.get(rule.id, {})
            for name, setting in rule.settings.items():
                yield rule, name, setting, typed_setting(chosen.get(name, setting.default))

    def in_play(self) -> Collection[str]:
        """The rules that are on. If an upgrade has broken the selection, what is left of it."""
        try:
            return load_ruleset(self.selection).rules.keys()
        except InputError:
            named = {*self.shelf.packs, *self.shelf.rules}.intersection(self.selection.rules)
            asked = self.shelf.switched_on(Selection(rules=tuple(named)))
            return {rule for rule in asked if f"-{rule}" not in self.selection.rules}

    def pick(
        self,
        ticked: Iterable[str],
        settings: Mapping[tuple[str, str], str],
        beaten: Iterable[str] = (),
    ) -> Selection:
        """What is ticked and all that it needs, less what lost a clash and all that needs that."""
        shelf, losers = self.shelf, set(beaten)
        wanted = shelf.with_needs(rule for rule in ticked if rule in shelf.rules)
        on = {rule for rule in wanted if not shelf.with_needs([rule]) & losers}
        on.update(filter(shelf.is_base, shelf.rules))
        changed: dict[str, dict[str, str]] = {}
        for rule, name, setting, _ in self.settings():
            value = settings.get((rule.id, name))
            if rule.id in on and value is not None and value != typed_setting(setting.default):
                changed.setdefault(rule.id, {})[name] = value
        words = (word for pack in shelf.packs.values() for word in _words(pack, on))
        return Selection(rules=tuple(words), settings=changed, club_packs=self.selection.club_packs)

    def with_pack(self, file_name: str, text: str) -> Selection:
        """Add a pack of the club's own, or a new text of one. It wins its clashes."""
        pack_id = read_pack({file_name: text}).id
        new = self.with_files({**self._files_but(pack_id), f"{pack_id}.yaml": text})
        return new.but(prefer=tuple(dict.fromkeys((*new.prefer, pack_id))))

    def without_pack(self, pack_id: str) -> Selection:
        return self.with_files(self._files_but(pack_id))

    def with_files(self, club_packs: Mapping[str, str]) -> Selection:
        """The ticks, preferences and settings of a rule that has gone, go with it."""
        old = self.selection
        packs = known_packs(old.but(club_packs=club_packs))
        gone = {*self.shelf.packs, *self.shelf.rules}.difference(*((p.id, *p.rules) for p in packs))
        return Selection(
            rules=tuple(word for word in old.rules if word.removeprefix("-") not in gone),
            prefer=tuple(word for word in old.prefer if word not in gone),
            settings={rule: values for rule, values in old.settings.items() if rule not in gone},
            club_packs=club_packs,
        )

    def _files_but(self, pack_id: str) -> dict[str, str]:
        files = self.selection.club_packs.items()
        return {name: text for name, text in files if read_pack({name: text}).id != pack_id}


def _words(pack: Pack, on: set[str]) -> list[str]:
    """The shorter of "these rules" and "the pack, less those"."""
    usual = set(pack.usual_rules())
    chosen = [rule for rule in pack.rules if rule in on]
    dropped = [f"-{rule}" for rule in pack.rules if rule in usual and rule not in on]
    extra = [rule for rule in chosen if rule not in usual]
    if pack.cover.base or pack.package is None:  # On without being named.
        return [*dropped, *extra]
    return [pack.id, *dropped, *extra] if len(dropped) < len(usual) / 2 else chosen
