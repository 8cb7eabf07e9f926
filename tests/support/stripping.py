"""Rulesets in which some entries keep their names and have no effects."""

from wyrdhouse.rules import Code, Ruleset, Step, Trait

EFFECTS = (
    *("sets", "adds", "modifiers", "reacts", "hooks", "grants"),
    *("effects", "do", "enchantments", "lore", "supplants_lore", "skill_lists"),
    *("use", "members_have", "hires_as", "setup", "awards", "without"),
)
"""The fields by which a trait acts. Its other fields say what it is, and who may have it."""
_NAMING = ("name", "aka", "slot")
"""The fields by which a test names an entry, and knows what sort of thing it is."""


def effects_of(entry):
    """The names of the fields by which that entry acts."""
    if not isinstance(entry, Trait):
        return []
    return [field for field in EFFECTS if getattr(entry, field, None)]


def without(entry, fields):
    """The entry with those fields as they are when a pack leaves them out."""
    return entry.but(**{field: type(entry).model_fields[field].default for field in fields})


def do_nothing(*_):
    """The code of an empty step."""


def _emptied(entry):
    if isinstance(entry, Step):
        entry = entry.but(run=Code(f"{__name__}.do_nothing"))
    optional = (name for name, field in type(entry).model_fields.items() if not field.is_required())
    return without(entry, (name for name in optional if name not in _NAMING))


class _Altered(Ruleset):
    """Another ruleset with some entries put in. A new one is on none of its lists."""

    def __init__(self, rules, entries):
        super().__init__(rules.compiled)
        self._original, self._put_in = rules, entries

    def entry(self, ref):
        ref = self.compiled["aliases"].get(ref, ref)
        return self._put_in.get(ref) or self._original.entry(ref)


class _WithEmptyEntries(_Altered):
    """An entry that is no trait may act merely by existing, so only `get` and `named` give it."""

    def __init__(self, off, on):
        added = on.compiled["entries"].keys() - off.compiled["entries"].keys()
        self._on, self._empty = on, {ref: _emptied(on.entry(ref)) for ref in added}
        super().__init__(off, {r: e for r, e in self._empty.items() if isinstance(e, Trait)})

    def get(self, kind, entry_id):
        return self._empty.get(kind.ref(entry_id)) or super().get(kind, entry_id)

    def named(self, kind, name):
        added = self._on.named(kind, name)
        return super().named(kind, name) or (added and self._empty.get(added.ref))


def with_entries(rules, *entries):
    """The same rules, with each of those entries in place of the one that has its ref."""
    return _Altered(rules, {entry.ref: entry for entry in entries})


def with_empty_entries(off, on):
    """The rules `off`, under which the further entries of `on` are known but do nothing."""
    return _WithEmptyEntries(off, on)
