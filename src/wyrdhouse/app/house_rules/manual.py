"""The generated pages and the JSON Schema, for people who write packs."""

import json

from wyrdhouse.app.packs import installed_packs, vocabulary
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.formats.pack_schema import pack_schema
from wyrdhouse.render.language_manual import language_page
from wyrdhouse.render.lookup.manual import lists_page
from wyrdhouse.render.manual import packs_page, vocabulary_page
from wyrdhouse.rules import Selection


def schema_text() -> str:
    return json.dumps(pack_schema(vocabulary()), indent=1, ensure_ascii=False) + "\n"


def generated_pages() -> dict[str, str]:
    return {
        "packs.md": packs_page(installed_packs()),
        "lists.md": lists_page(load_ruleset(Selection())),
        "vocabulary.md": vocabulary_page(vocabulary()),
        "language.md": language_page(vocabulary()),
        "pack.schema.json": schema_text(),
    }
