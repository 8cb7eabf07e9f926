"""`wyrdhouse battle`: two warbands fight it out, played by bots."""

from pathlib import Path
from secrets import randbelow
from typing import TYPE_CHECKING, Annotated

import typer

from wyrdhouse.cli.options import AsJson, Prefer, Rules, Settings, ruleset
from wyrdhouse.cli.output import NOT_LEGAL, complain, harmless, print_json
from wyrdhouse.errors import InputError

if TYPE_CHECKING:
    from wyrdhouse.battle.battle import Battle

_PLACES = ("first", "second")
_SEEDS = 1_000_000


def register(app: typer.Typer) -> None:
    app.command()(battle)


def battle(
    first: Annotated[str, typer.Argument(metavar="X", help="A roster file, or sample:LIST.")],
    second: Annotated[str, typer.Argument(metavar="Y", help="Its enemy.")],
    scenario: Annotated[
        str, typer.Option(metavar="ID", help="The scenario, or roll to roll for it.")
    ] = "skirmish",
    setting: Annotated[str, typer.Option(metavar="ID", help="Where it is fought.")] = "street",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same battle.")
    ] = None,
    bots: Annotated[
        str, typer.Option(metavar="B[,B]", help="Who plays each side: sensible, rush or random.")
    ] = "sensible",
    board: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A board file, in place of a seeded one.")
    ] = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the table here.")] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save it as a page that plays it back.")
    ] = None,
    turn: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help="The turn to draw: 0 is deployment. Else the last."),
    ] = None,
    budget: Annotated[
        int | None,
        typer.Option(metavar="GC", min=0, help="A one-off battle: both must be legal at this sum."),
    ] = None,
    dice: Annotated[bool, typer.Option("--dice", help="Show every die in the account.")] = False,
    rules: Rules = None,
    prefer: Prefer = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Play a whole battle on a simulated table, and tell what happened."""
    from wyrdhouse.app.battles.one_off import budget_faults
    from wyrdhouse.app.battles.simulating import load_table, simulate
    from wyrdhouse.app.rosters import load_roster

    if turn is not None and svg is None:
        raise InputError("--turn chooses the turn that --svg draws, so give --svg too")
    chosen = ruleset(rules, prefer, settings)
    read = [load_roster(source, chosen) for source in (first, second)]
    for warning in (warning for each in read for warning in each.warnings):
        complain(f"warning: {warning}")
    faults = [] if budget is None else budget_faults(chosen, [r.roster for r in read], budget)
    if faults:
        complain("\n".join([f"These warbands cannot meet at {budget} gc.", *faults]))
        raise typer.Exit(NOT_LEGAL)
    seed = randbelow(_SEEDS) if seed is None else seed
    fought = simulate(
        chosen,
        [each.roster for each in read],
        seed=seed,
        scenario=scenario,
        setting=setting,
        bots=[bot.strip() for bot in bots.split(",")],
        table=load_table(board, chosen) if board else None,
    )
    if svg:
        _draw(fought, svg, turn)
    if html:
        _film(fought, html)
    if as_json:
        print_json(_plain(fought, seed))
    else:
        _tell(fought, seed, dice)


def _draw(fought: "Battle", file: Path, turn: int | None) -> None:
    from wyrdhouse.render.table import Picture

    last = fought.progress.turn
    if turn is not None and turn > last:
        raise InputError(f"there is no turn {turn}: the battle ended in turn {last}")
    _write(file, Picture.of(fought).at_turn(fought.events, last if turn is None else turn))


def _film(fought: "Battle", file: Path) -> None:
    from wyrdhouse.render.reel import reel_file
    from wyrdhouse.render.table import Picture

    title = " against ".join(side.name for side in fought.sides.values())
    _write(file, reel_file(title, Picture.of(fought), fought.events, fought.rules))


def _write(file: Path, text: str) -> None:
    try:
        file.write_text(text, "utf-8")
    except OSError as error:
        raise InputError(f"cannot write {file}: {error.strerror}") from error


def _plain(fought: "Battle", seed: int) -> dict[str, object]:
    from wyrdhouse.battle.turns import write_report
    from wyrdhouse.render.account import plain_event

    places = dict(zip(fought.sides, _PLACES, strict=True))
    return {
        "winner": next((places[side] for side in fought.progress.winners or ()), None),
        "turns": fought.progress.turn,
        "seed": seed,
        "report": write_report(fought).model_dump(mode="json"),
        "events": [plain_event(event) for event in fought.events],
    }


def _tell(fought: "Battle", seed: int, dice: bool) -> None:
    from wyrdhouse.battle.model import Presence
    from wyrdhouse.battle.morale import NOT_COUNTED
    from wyrdhouse.battle.scenarios import SCENARIOS
    from wyrdhouse.render.account import account

    scenario = fought.rules.get(SCENARIOS, fought.progress.scenario)
    warbands = " against ".join(side.name for side in fought.sides.values())
    lines = [f"{scenario.name}: {warbands} (seed {seed})", *account(fought.events, dice=dice)]
    for side in fought.sides.values():
        members = [m for m in fought.members(side.id) if not m.value(NOT_COUNTED)]
        fallen = [model.name for model in members if model.presence is Presence.FALLEN]
        names = f": {', '.join(fallen)}" if fallen else ""
        lines.append(f"{side.name}: {len(fallen)} of {len(members)} out of action{names}.")
    print(harmless("\n".join(lines)))
