"""`wyrdhouse rules`: what rules there are, and whether a choice of them works."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
import yaml

from wyrdhouse.app.rulesets import known_packs, load_ruleset, select
from wyrdhouse.cli import completion, layout, options
from wyrdhouse.cli.output import print_json, print_lines, warn, write_file
from wyrdhouse.errors import InputError
from wyrdhouse.names import unknown
from wyrdhouse.rules import Pack, Rule, Ruleset, Selection
from wyrdhouse.rules.pack import Setting
from wyrdhouse.rules.ruleset import EVERYONE
from wyrdhouse.rules.selection import PackCatalogue
from wyrdhouse.warband.wording import plural

_NOT_ENFORCED = "a reminder, not enforced"
_NEVER_ACTED = (
    "This rule never acted: no price, roster, odds, battle or sequence that was tried differs."
    " Check that its event can come, and that its condition can hold there."
)


group = typer.Typer()


@group.callback()
def _rules() -> None:
    """Look up rules, and check a choice of them.

    \b
    Examples:
      wyrdhouse rules list
      wyrdhouse rules show buckner.parry
      wyrdhouse rules check --rules buckner,our-club.yaml
      wyrdhouse rules try --rules our-club.yaml
    """


def _catalogue(rules: options.Rules) -> PackCatalogue:
    return PackCatalogue(known_packs(select(rules or ())))


@group.command("list")
def list_all(rules: options.Rules = None, as_json: options.AsJson = False) -> None:
    """Name every rule that can be switched on.

    The JSON has the game's own rules too.

    \b
    Examples:
      wyrdhouse rules list
      wyrdhouse rules list --rules our-club.yaml --json
    """
    catalogue = _catalogue(rules)
    if as_json:
        print_json([_as_json(rule) for rule in catalogue.rules.values()])
        return
    for pack in catalogue.packs.values():
        _show_pack(pack, [rule for rule in pack.rules.values() if not catalogue.is_base(rule.id)])
        layout.say()
    layout.say("To read one: wyrdhouse rules show ID")


def _as_json(rule: Rule) -> dict[str, object]:
    return {"id": rule.id, "pack": rule.pack, "title": rule.title, "enforced": rule.enforced}


def _title(rule: Rule) -> str:
    marks = [*(["optional"] if rule.optional else []), *([] if rule.enforced else [_NOT_ENFORCED])]
    return f"{rule.title} ({'; '.join(marks)})" if marks else rule.title


def _show_pack(pack: Pack, rules: list[Rule]) -> None:
    layout.say(f"{pack.id}: {pack.header.name}" if pack.header.name else pack.id, "bold")
    if pack.header.summary:
        layout.say(pack.header.summary)
    layout.labelled((rule.id, _title(rule)) for rule in rules)


@group.command()
def check(
    rules: options.Rules = None,
    prefer: options.Prefer = None,
    rule_settings: options.RuleSettings = None,
    as_json: options.AsJson = False,
) -> None:
    """Compile a choice of rules.

    Exits with 2, naming both sides, if two of them clash.

    \b
    Examples:
      wyrdhouse rules check --rules buckner,sewers,-buckner.parry
      wyrdhouse rules check --rules buckner,streamlined --prefer buckner
      wyrdhouse rules check --rules our-club.yaml
    """
    ruleset = load_ruleset(select(rules or (), prefer or (), rule_settings or ()))
    house = [rule for rule in ruleset.rules.values() if ruleset.house_rule(rule.id)]
    if as_json:
        print_json({"rules": list(map(_as_json, house)), "warnings": ruleset.warnings})
        return
    layout.say(f"These rules work together: the game, and {plural(len(house), 'house rule')}.")
    counts = Counter(rule.pack for rule in house)
    layout.labelled((pack, plural(count, "rule")) for pack, count in counts.items())
    layout.section("Reminders, not enforced", [r.id for r in house if not r.enforced])
    layout.section("Warnings", ruleset.warnings, "yellow")


@group.command("try")
def try_out(
    rules: options.Rules = None,
    prefer: options.Prefer = None,
    rule_settings: options.RuleSettings = None,
    as_json: options.AsJson = False,
) -> None:
    """Show what each house rule changes, or that it never acted.

    Warbands are made to fit the rule, and are priced, checked and fought with it and without.
    A few battles of each new scenario are fought, to count how they end.

    \b
    Examples:
      wyrdhouse rules try --rules our-club.yaml
      wyrdhouse rules try --rules buckner.parry --json
    """
    from wyrdhouse.app.house_rules.trials.trying import try_rules

    selection = select(rules or (), prefer or (), rule_settings or ())
    ruleset = load_ruleset(selection)
    warn(ruleset.warnings)
    if as_json:
        print_json(
            [
                {**_as_json(t.rule), "acted": t.acted, "changes": t.changes, "words": t.words}
                for t in try_rules(selection)
            ]
        )
        return
    if not any(map(ruleset.house_rule, ruleset.rules)):
        layout.say("There is no house rule to try. Name some, as in --rules our-club.yaml")
    for trial in try_rules(selection):
        layout.heading(f"{trial.rule.id}: {_title(trial.rule)}")
        for sentence in trial.words:
            layout.say(sentence, "dim")
        layout.labelled(("-", change) for change in trial.changes)
        if not trial.acted:
            layout.say(_NEVER_ACTED if trial.rule.enforced else "It changes nothing.", "yellow")


@group.command()
@options.under_rules
def words(
    rules: Ruleset,
    sort: Annotated[
        str,
        typer.Argument(
            metavar="[KIND]",
            help="ids, kinds, tags, events, verbs, terms, stats, numbers, targets or durations;"
            " or a kind of entry, such as item.",
        ),
    ] = "",
    holding: Annotated[
        str, typer.Argument(metavar="[TEXT]", help="List only the words that mention this.")
    ] = "",
    as_json: options.AsJson = False,
) -> None:
    """List the words that a pack may use.

    \b
    Examples:
      wyrdhouse rules words events
      wyrdhouse rules words stats parry
      wyrdhouse rules words skill --rules buckner --json
    """
    from wyrdhouse.app.house_rules.word_lists import word_list

    found = word_list(rules, sort, holding)
    if as_json:
        print_json([each._asdict() for each in found])
    elif found:
        layout.labelled(
            (each.word, f"{each.meaning} {each.details}".strip() or "-") for each in found
        )
    else:
        layout.say(f"None of them mentions {holding!r}." if holding else "These rules have none.")


@group.command()
def show(
    name: Annotated[
        str,
        typer.Argument(
            metavar="ID", help="A rule's id, or a pack's.", autocompletion=completion.rule_ids
        ),
    ],
    rules: options.Rules = None,
    as_json: options.AsJson = False,
) -> None:
    """Show a rule with its rulings, or a pack with each rule in plain words.

    \b
    Examples:
      wyrdhouse rules show buckner.warband-size
      wyrdhouse rules show core
    """
    selection = select(rules or ())
    catalogue = PackCatalogue(known_packs(selection))
    found = catalogue.id_of(name)
    if found in catalogue.rules:
        rule = catalogue.rules[found]
        if as_json:
            print_json({**rule.model_dump(mode="json"), "pack": rule.pack})
        else:
            _show_rule(rule, catalogue.packs[rule.pack], selection)
        return
    pack = catalogue.packs[found]
    if as_json:
        print_json({**pack.header.model_dump(), "rules": list(map(_as_json, pack.rules.values()))})
    else:
        _show_pack(pack, [])
        supplements = [r for r in pack.rules.values() if r.supplement and pack.header.base]
        for rule in (each for each in pack.rules.values() if each not in supplements):
            layout.heading(f"{rule.id}: {_title(rule)}")
            _say_what_it_does(rule, pack, selection)
        if supplements:
            layout.say(
                f"\nFor its {plural(len(supplements), 'supplement')}: wyrdhouse lists --help"
            )
        layout.section("Credit", [pack.header.credit] if pack.header.credit else [])


@group.command()
@options.under_rules
def entry(
    rules: Ruleset,
    ref: Annotated[
        str,
        typer.Argument(
            metavar="KIND.ID", help="Such as item.sword.", autocompletion=completion.refs
        ),
    ],
) -> None:
    """Print an entry as it stands, to copy into a pack.

    \b
    Examples:
      wyrdhouse rules entry item.heavy-armour --rules buckner
      wyrdhouse rules entry injury-chart.serious
    """
    entries = rules.compiled["entries"]
    if not isinstance(written := entries.get(ref), dict):
        raise InputError(unknown("id", ref, entries))
    shown = {ref: {field: value for field, value in written.items() if field != "ref"}}
    print_lines(yaml.safe_dump(shown, sort_keys=False, allow_unicode=True).removesuffix("\n"))


@group.command()
def schema() -> None:
    """Print the JSON Schema of a pack.

    \b
    Example:
      wyrdhouse rules schema > pack.schema.json
    """
    from wyrdhouse.app.house_rules.manual import schema_text

    print(schema_text(), end="")


@group.command()
def manual(
    folder: Annotated[
        Path,
        typer.Argument(metavar="DIR", help="A folder that is there.", exists=True, file_okay=False),
    ],
) -> None:
    """Write the packs' rulings, lists, vocabulary, language and schema into a folder.

    \b
    Example:
      wyrdhouse rules manual docs
    """
    from wyrdhouse.app.house_rules.manual import generated_pages

    for name, text in generated_pages().items():
        write_file(folder / name, text)
        print_lines(f"Wrote {folder / name}")


def _say_what_it_does(rule: Rule, pack: Pack, selection: Selection) -> None:
    """A club's summary may be wrong or missing, so its rule is put into words from its data."""
    from wyrdhouse.app.house_rules.explaining import explanation

    if rule.summary:
        layout.say(rule.summary)
    if pack.package is None or not rule.summary:
        layout.labelled(("-", sentence) for sentence in explanation(selection, rule.id))


def _show_rule(rule: Rule, pack: Pack, selection: Selection) -> None:
    from wyrdhouse.app.house_rules.explaining import announcements

    layout.say(f"{rule.id}: {_title(rule)}", "bold")
    _say_what_it_does(rule, pack, selection)
    layout.say()
    facts = [("Credit", rule.credit), ("Needs", ", ".join(rule.needs))]
    facts += [("Clashes with", ", ".join(rule.clashes)), *_changes(rule, pack)]
    layout.labelled(facts)
    layout.section("Results", announcements(selection, rule.id) if rule.optional else [])
    layout.section("Rulings", rule.rulings)
    layout.section("Warnings", [f"With {other}: {text}" for other, text in rule.warns.items()])
    layout.section("Settings", [_setting(rule, *each) for each in rule.settings.items()])


def _changes(rule: Rule, pack: Pack) -> Iterator[tuple[str, str]]:
    targets: dict[str, dict[str, None]] = {}
    for change in pack.changes:
        if change.rule == rule.id:
            is_shared = change.target.startswith(EVERYONE.ref(""))
            verb, target = ("Acts on", "everyone") if is_shared else (change.type, change.target)
            targets.setdefault(verb.capitalize(), {})[target] = None
    return ((verb, ", ".join(found)) for verb, found in targets.items())


def _setting(rule: Rule, name: str, setting: Setting) -> str:
    default = setting.default if isinstance(setting.default, str) else ",".join(setting.default)
    choices = (f"  {option}: {label}" for option, label in setting.options.items())
    return "\n".join([setting.label, f"--set {rule.id}:{name}={default}", *choices])
