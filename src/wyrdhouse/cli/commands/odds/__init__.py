"""Work out exact odds, under any rules.

A warrior is his characteristics, gear and skills, with commas between. Characteristics that
are left out are a human's. A type's name, or LIST/TYPE, starts from a list's entry.

\b
Examples:
  wyrdhouse odds attack "WS4 A2, sword, dagger" "light armour, shield"
  wyrdhouse odds duel "undead/vampire, sword" "mace, mace" --rules buckner
  wyrdhouse odds table "serious injuries"
"""

import typer

from wyrdhouse.cli.commands.odds import charts, comparisons, fights

group = typer.Typer(help=__doc__)
for command in (fights.attack, fights.shot, fights.spell, fights.duel, comparisons.compare):
    group.command()(command)
for command in (comparisons.kit, charts.table, charts.explore, charts.rare):
    group.command()(command)
group.command("test")(charts.check)
