"""`wyrdhouse roster`: check, convert and print roster files."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from wyrdhouse.app.rosters import load_roster
from wyrdhouse.cli import options
from wyrdhouse.cli.output import NOT_LEGAL, complain, harmless, print_json
from wyrdhouse.errors import InputError
from wyrdhouse.formats.rosters import write_roster
from wyrdhouse.warband import legality, one_off, prices, size
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.words import gear_name, held_name, plural, tallied, type_name

Source = Annotated[
    str,
    typer.Argument(metavar="FILE", help="A roster in our format or Toolheim's, or sample:LIST."),
]
New = Annotated[bool, typer.Option("--new", help="Judge it as a starting warband.")]
Budget = Annotated[
    int | None, typer.Option(metavar="GC", min=0, help="Judge it for a one-off battle at this sum.")
]


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Check, convert and print roster files.", no_args_is_help=True)
    group.command()(check)
    group.command()(convert)
    group.command("print")(print_roster)
    app.add_typer(group, name="roster")


def check(
    source: Source,
    new: New = False,
    budget: Budget = None,
    rules: options.Rules = None,
    prefer: options.Prefer = None,
    settings: options.Settings = None,
    as_json: options.AsJson = False,
) -> None:
    """Price and rate a roster, and say what is wrong with it. Exits with 1 if it is not legal.

    \b
    Examples:
      wyrdhouse roster check blades.yaml --new
      wyrdhouse roster check old.mordheim.yml --rules buckner --json
      wyrdhouse roster check champions.yaml --budget 1000
      wyrdhouse roster check sample:undead
    """
    if new and budget is not None:
        raise InputError("a warband is judged with --new or with --budget, not both")
    ruleset = options.ruleset(rules, prefer, settings)
    roster, remarks = load_roster(source, ruleset)
    band = Band(ruleset, roster)
    judged = legality.problems(band, new=new) if budget is None else one_off.problems(band, budget)
    # The reader has named each custom entry already, and with its line.
    found = [p for p in judged if p.fault is not legality.Fault.UNKNOWN]
    problems = [str(each) for each in found if not each.is_warning]
    warnings = [*remarks, *(str(each) for each in found if each.is_warning)]
    if as_json:
        print_json({**_figures(band, budget), "problems": problems, "warnings": warnings})
    else:
        _show(band, problems, warnings, new, budget)
    if problems:
        raise typer.Exit(NOT_LEGAL)


def convert(
    source: Source,
    rules: options.Rules = None,
    prefer: options.Prefer = None,
    settings: options.Settings = None,
) -> None:
    """Print a roster in our own format.

    \b
    Examples:
      wyrdhouse roster convert old.mordheim.yml > blades.yaml
      wyrdhouse roster convert sample:skaven > rats.yaml
    """
    ruleset = options.ruleset(rules, prefer, settings)
    roster, warnings = load_roster(source, ruleset)
    for warning in warnings:
        complain(f"warning: {warning}")
    # As bytes, so that the file is UTF-8 whatever the terminal's own encoding.
    typer.echo(harmless(write_roster(roster, ruleset)).encode(), nl=False)


def print_roster(
    source: Source,
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.")] = Path(
        "roster.pdf"
    ),
    letter: Annotated[bool, typer.Option("--letter", help="US Letter paper, not A4.")] = False,
    rules: options.Rules = None,
    prefer: options.Prefer = None,
    settings: options.Settings = None,
) -> None:
    """Write a roster as a PDF, with its special rules as the club plays them.

    \b
    Examples:
      wyrdhouse roster print blades.yaml -o blades.pdf
      wyrdhouse roster print sample:undead --rules buckner,madness
    """
    from wyrdhouse.render.paper import PaperSize
    from wyrdhouse.render.roster_pdf import roster_pdf

    ruleset = options.ruleset(rules, prefer, settings)
    roster, remarks = load_roster(source, ruleset)
    if output.suffix.lower() != ".pdf":
        raise InputError(f"the name of the output must end in .pdf, unlike {output}")
    paper = PaperSize.LETTER if letter else PaperSize.A4
    printed = roster_pdf(Band(ruleset, roster), paper_size=paper)
    try:
        output.write_bytes(printed.pdf)
    except OSError as error:
        raise InputError(f"cannot write {output}: {error.strerror}") from error
    for warning in (*remarks, *printed.warnings):
        complain(f"warning: {warning}")
    typer.echo(harmless(f"Wrote {output}: {plural(printed.pages, 'page')}."))


def _list_name(band: Band) -> str:
    return band.list.name if band.list else band.roster.list


def _cost(band: Band, budget: int | None) -> int:
    return (prices.cost(band) if budget is None else one_off.cost(band)).value


def _figures(band: Band, budget: int | None) -> dict[str, object]:
    allowed = {} if budget is None else {"budget": one_off.budget(band, budget).value}
    return {
        "name": band.roster.name,
        "list": _list_name(band),
        "models": size.models(band),
        "members": size.members(band).value,
        "rating": rating(band).value,
        "cost": _cost(band, budget),
        **allowed,
        "gold": band.roster.gold,
        "wyrdstone": band.roster.wyrdstone,
    }


def _show(
    band: Band, problems: Sequence[str], warnings: Sequence[str], new: bool, budget: int | None
) -> None:
    from wyrdhouse.cli import layout

    layout.say(f"{band.roster.name} ({_list_name(band)})", "bold")
    layout.say(_totals(band, budget))
    layout.say()
    layout.table(("Warrior", *CHARACTERISTICS, "XP", "gc"), (_row(s, budget) for s in band.sheets))
    layout.say()
    stash = ", ".join(tallied(gear_name(band.rules, gear) for gear in band.roster.stash))
    layout.labelled([*((s.warrior.name, _holdings(s)) for s in band.sheets), ("Stash", stash)])
    layout.section("Warnings", warnings, "yellow")
    layout.section("Problems", problems, "red")
    what = "starting warband" if new else "warband"
    what = what if budget is None else f"warband for a battle at {budget} gc"
    if problems:
        layout.heading(f"Not a legal {what}: {plural(len(problems), 'problem')}.", "red")
    else:
        layout.heading(f"A legal {what}.", "green")


def _totals(band: Band, budget: int | None) -> str:
    allowed = "" if budget is None else f" of {one_off.budget(band, budget).value}"
    most = f" of {size.maximum_size(band).value}" if band.list else ""
    return (
        f"{plural(size.models(band), 'model')}, counting {size.members(band).value}{most}. "
        f"Rating {rating(band).value}. Cost {_cost(band, budget)}{allowed} gc. "
        f"Treasury {band.roster.gold} gc and {plural(band.roster.wyrdstone, 'shard')}."
    )


def _row(sheet: Sheet, budget: int | None) -> tuple[object, ...]:
    warrior, kind = sheet.warrior, type_name(sheet)
    kind = f"{warrior.count} × {kind}" if warrior.count > 1 else kind
    who = kind if warrior.name == type_name(sheet) else f"{warrior.name} ({kind})"
    training = 0 if budget is None else one_off.training_cost(sheet)
    cost = (prices.model_cost(sheet, starting=True) + training) * warrior.count
    return (who, *sheet.profile, warrior.experience, cost)


def _holdings(sheet: Sheet) -> str:
    gear = tallied(gear_name(sheet.rules, each) for each in sheet.warrior.equipment)
    traits = tallied(held_name(sheet.rules, each) for each in sheet.warrior.traits)
    if sheet.is_leader:
        traits.insert(0, "Leader")
    return "; ".join(", ".join(names) for names in (gear, traits) if names)
