"""Applying a patch to an entry, while both are still text."""

from collections.abc import Iterator

from wyrdhouse.names import name_key, unknown
from wyrdhouse.rules.limits import LONGEST_LIST
from wyrdhouse.rules.rows import ROWS, carved, in_order, spans_of
from wyrdhouse.rules.tree import Node, Plain

_NAMED_BY = {"modifiers": ("id", "label"), "reacts": ("id",)}
"""A patch takes away the elements of these lists by those fields of theirs."""
_ROWS_OF = f"{ROWS} of "

_Path = tuple[str, ...]


def patched_entry(entry: Node, patch: Node, ref: str) -> Node:
    """Apply a patch. Its `rows`, or `rows of ID`, reach a table however deep that lies."""
    own = {}
    for key, new in patch.mapping().items():
        name = key.rstrip("=-")
        is_deep = name.startswith(_ROWS_OF) or (name == ROWS and ROWS not in entry.mapping())
        if is_deep and (tables := dict(_tables(entry, (), ()))):
            path = _table_meant(tables, name.removeprefix(ROWS).removeprefix(" of "), new, ref)
            is_of_verbs = key == name and path[-1:] != ("chart",)
            rows = new.holding({ROWS + key[len(name) :]: _whole(new) if is_of_verbs else new})
            entry = _with_node(entry, path, patched(entry.nearest(path), rows, ref))
        else:
            own[key] = new
    return patched(entry, patch.holding(own), ref)


def patched(entry: Node, patch: Node, ref: str, *, is_rows: bool = False) -> Node:
    """Apply a patch. Mappings merge, `key+` adds to a list, `key-` takes away, `key=` replaces."""
    changes = {_name_and_sign(key, is_rows): new for key, new in patch.mapping().items()}
    fields = dict(entry.mapping())
    if is_rows:
        fields = carved(fields, (name for name, _ in changes))
    for (name, sign), new in changes.items():
        old = fields.get(name, new.holding(None))
        if sign == "+":
            there = [form for each in old.elements() for form in _spellings(name, each)]
            added = (each for each in new.elements() if each.plain() not in there)
            fields[name] = old.holding((*old.elements(), *added))
            if len(fields[name].elements()) > LONGEST_LIST:
                raise new.error(f"over the limit of {LONGEST_LIST:,} entries in one list")
        elif sign == "-":
            fields[name] = _without(old, _meant(name, old, new, ref) if name in _NAMED_BY else new)
        elif not sign and _merges(old, new):
            fields[name] = patched(old, new, ref, is_rows=name == ROWS)
        else:
            fields[name] = new
    return entry.holding(in_order(fields) if is_rows else fields)


def _name_and_sign(key: str, is_rows: bool) -> tuple[str, str]:
    """Split a key. The row `4+` has no sign."""
    if is_rows and spans_of(key):
        return key, ""
    name = key[:-1] if is_rows and spans_of(key[:-1]) else key.rstrip("+-=")
    return name, key[len(name) :][-1:]


def _whole(rows: Node) -> Node:
    """Mark each row as one that replaces the old, since two verbs do not merge into one."""
    return rows.holding({f"{k}=" if spans_of(k) else k: row for k, row in rows.mapping().items()})


def _merges(old: Node, new: Node) -> bool:
    return isinstance(new.value, dict) and isinstance(old.value, dict)


def _tables(node: Node, path: _Path, names: _Path) -> Iterator[tuple[_Path, _Path]]:
    """Yield the path of each table, with the ids and names that lead to it, outermost first."""
    fields = node.value if isinstance(node.value, dict) else {}
    own = (fields[key].value for key in ("id", "name", "event") if path and key in fields)
    names = (*names, *(each for each in own if isinstance(each, str)))
    if ROWS in fields:
        yield path, names
        names = ()
    for key, child in node.children():
        yield from _tables(child, (*path, key), names)


def _table_meant(tables: dict[_Path, _Path], name: str, at: Node, ref: str) -> _Path:
    found = [path for path in tables if not name or name_key(name) in map(name_key, tables[path])]
    if not found:
        raise at.error(unknown("table", name, (n for names in tables.values() for n in names)))
    first, *others = found
    if any(other[: len(first)] != first for other in others):
        known = ", ".join(dict.fromkeys(names[-1] for names in tables.values() if names))
        advice = f"write 'rows of' and one of: {known}" if known else "write the field out in full"
        raise at.error(f"{ref} has several tables, so {advice}")
    return first


def _with_node(node: Node, path: _Path, new: Node) -> Node:
    if not path:
        return new
    children = dict(node.children())
    children[path[0]] = _with_node(children[path[0]], path[1:], new)
    return node.holding(children if isinstance(node.value, dict) else tuple(children.values()))


def _spellings(field: str, element: Node) -> list[Plain]:
    """Return the ways to write an element of a list in full. Its id may be left out."""
    written = element.plain()
    if field in _NAMED_BY and isinstance(written, dict):
        return [written, {key: value for key, value in written.items() if key != "id"}]
    return [written]


def _meant(field: str, listed: Node, unwanted: Node, ref: str) -> Node:
    """Return the modifiers or reactions that a patch takes away, by name or in full."""
    there = listed.elements()
    names = [(name, each) for each in there for name in _names(field, each, ref)]
    found: list[Node] = []
    for wish in unwanted.elements():
        if not isinstance(wish.value, str):
            found += (each for each in there if wish.plain() in _spellings(field, each))
        elif named := [each for name, each in names if name_key(name) == name_key(wish.value)]:
            found += named
        else:
            what = " or ".join(_NAMED_BY[field])
            raise wish.error(unknown(what, wish.value, (name for name, _ in names)))
    return unwanted.holding(tuple(found))


def _names(field: str, element: Node, ref: str) -> list[str]:
    """A reaction that has no id goes by its entry's."""
    names = [name for key in _NAMED_BY[field] for name in element.texts_at(key)]
    return names or ([ref.rpartition(".")[2]] if field == "reacts" else [])


def _without(old: Node, unwanted: Node) -> Node:
    gone = [each.plain() for each in unwanted.elements()]
    if isinstance(old.value, dict):
        return old.holding({key: child for key, child in old.value.items() if key not in gone})
    return old.holding(tuple(each for each in old.elements() if each.plain() not in gone))
