"""Rosters, campaigns and club packs name our rules, entries and vocabulary, so those names stay.

Adding one is free. To promise it too, write the list anew:

    python -m tests.promises.test_pack_words > tests/promises/pack_words.txt
"""

from pathlib import Path

from wyrdhouse.app.packs import installed_packs, vocabulary
from wyrdhouse.rules.pack import ChangeType


def words():
    known = vocabulary()
    yield from (f"stat {each}" for each in known.stats)
    yield from (f"term {each}" for each in known.terms)
    for name, kind in known.kinds.items():
        yield from (f"field {name} {each}" for each in kind.schema.model_fields)
    for pack in installed_packs():
        yield from (f"entry {each.target}" for each in pack.changes if each.type is ChangeType.ADD)
        for rule in pack.rules.values():
            yield f"rule {rule.id}"
            for name, setting in rule.settings.items():
                yield from (
                    f"setting {rule.id} {name} {each}".strip() for each in ("", *setting.options)
                )


def test_every_promised_word_is_still_there():
    promised = (Path(__file__).parent / "pack_words.txt").read_text(encoding="utf-8").splitlines()
    assert "entry item.sword" in promised
    assert set(promised) - set(words()) == set()


if __name__ == "__main__":
    print(*sorted(set(words())), sep="\n")
