"""Which rules a club plays."""

from collections.abc import Iterable, Mapping, Sequence

from wyrdhouse.errors import InputError
from wyrdhouse.names import as_id, name_key, unknown
from wyrdhouse.rules.pack import Pack, Rule
from wyrdhouse.rules.schema import Value


class Selection(Value):
    """A selection is a club's choice of rules, as plain data that a campaign can store."""

    rules: tuple[str, ...] = ()
    """Each is the id of a pack or a rule, or `-id` to drop one."""
    prefer: tuple[str, ...] = ()
    """These packs or rules win their clashes."""
    settings: Mapping[str, Mapping[str, str]] = {}
    """The typed values are kept by rule, then by setting."""
    club_packs: Mapping[str, str] = {}
    """It holds each of the club's own packs by file name. Their rules are on unless dropped."""

    def __hash__(self) -> int:
        return hash((self.rules, self.prefer))


class PackCatalogue:
    """The catalogue holds every known pack and rule, whether it is on or off."""

    def __init__(self, packs: Sequence[Pack]) -> None:
        self.packs = {pack.id: pack for pack in packs}
        self.rules: dict[str, Rule] = {i: rule for p in packs for i, rule in p.rules.items()}
        self._ids = {_id_key(known): known for known in (*self.packs, *self.rules)}
        for rule in self.rules.values():
            for other in (*rule.needs, *rule.clashes, *rule.warns):
                if other not in self.rules:
                    written = self.packs[rule.pack].written[rule.id]
                    raise written.error(f"{rule.id}: {unknown('rule', other, self.rules)}")

    def knows(self, name: str) -> bool:
        return _id_key(name) in self._ids

    def id_of(self, name: str) -> str:
        if not self.knows(name):
            raise InputError(unknown("pack or rule", name, self._ids.values()))
        return self._ids[_id_key(name)]

    def is_base(self, rule_id: str) -> bool:
        rule = self.rules[rule_id]
        return self.packs[rule.pack].header.base and not rule.optional

    def with_needs(self, rule_ids: Iterable[str]) -> set[str]:
        found: set[str] = set()
        waiting = list(rule_ids)
        while waiting:
            if (rule_id := waiting.pop()) not in found:
                found.add(rule_id)
                waiting.extend(self.rules[rule_id].needs)
        return found

    def switched_on(self, selection: Selection) -> set[str]:
        """Return the rules that a selection asks for, with what they need, before any clash."""
        on = {
            rule_id
            for pack in self.packs.values()
            if pack.header.base or pack.package is None
            for rule_id in pack.usual_rules()
        }
        dropped: set[str] = set()
        for name in selection.rules:
            chosen = self.id_of(name.removeprefix("-"))
            is_dropped = name.startswith("-")
            (dropped if is_dropped else on).update(self._rules_meant(chosen, is_dropped=is_dropped))
        if always := sorted(filter(self.is_base, dropped)):
            raise InputError(f"{always[0]} is part of the game itself, and cannot be dropped")
        for rule_id in sorted(on - dropped):
            if needed := self.with_needs([rule_id]) & dropped:
                raise InputError(f"cannot drop {min(needed)}: {rule_id} needs it")
        return self.with_needs(on - dropped)

    def _rules_meant(self, chosen: str, *, is_dropped: bool) -> Iterable[str]:
        """Return the rules that the id of a pack or a rule stands for."""
        if (pack := self.packs.get(chosen)) is None:
            return [chosen]
        if not pack.is_gallery:
            return pack.usual_rules()
        if is_dropped:
            return pack.rules
        raise InputError(
            f"the rules of {pack.id} are picked one by one: name each that you want, such as "
            f"{next(iter(pack.rules))}. 'wyrdhouse rules show {pack.id}' lists them"
        )

    def settings(self, selection: Selection) -> dict[str, dict[str, str | tuple[str, ...]]]:
        """Return the value of every setting of every rule."""
        values = {
            rule.id: {name: setting.default for name, setting in rule.settings.items()}
            for rule in self.rules.values()
            if rule.settings
        }
        for rule_name, chosen in selection.settings.items():
            rule_id = self.id_of(rule_name)
            known = self.rules[rule_id].settings if rule_id in self.rules else {}
            for name, typed in ((as_id(name), typed) for name, typed in chosen.items()):
                if name not in known:
                    raise InputError(f"{rule_id}: {unknown('setting', name, known)}")
                try:
                    values[rule_id][name] = known[name].read(typed)
                except ValueError as error:
                    raise InputError(f"{rule_id}: {name} {error}") from None
        return values


def _id_key(name: str) -> str:
    return ".".join(map(name_key, name.split(".")))
