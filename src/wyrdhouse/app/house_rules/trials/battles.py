"""Events that are staged to set a rule off, and short battles that are fought if none does."""

from collections.abc import Iterator, Sequence
from itertools import cycle, product

from wyrdhouse.app.battles.simulating import simulate
from wyrdhouse.app.house_rules.trials.casting import Cast
from wyrdhouse.app.house_rules.trials.scenes import SceneLine, excerpt, first_difference
from wyrdhouse.app.house_rules.trials.subject import TriedRule, terms_to_meet
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.language.events import stage
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.seeding import seeded_battle, table_for
from wyrdhouse.battle.turns import advance
from wyrdhouse.dice import DefaultPlayer
from wyrdhouse.rules import Ruleset, Trait
from wyrdhouse.rules.language.reactions import Reaction
from wyrdhouse.warband.roster import Roster

_BATTLES = 3
_STAGINGS = 12
"""An event is staged so often for each pair of models, for the sake of a rule behind a roll."""


def battle_scene(rule: TriedRule, casts: Sequence[Cast]) -> list[str]:
    """Return the lines of a battle in which the rule acted, or nothing if it never did."""
    casts = [cast._replace(own=_few(cast.own), enemy=_few(cast.enemy)) for cast in casts]
    for (trait, reaction), cast in product(rule.reactions(in_battle=True), casts):
        if lines := excerpt([*_staged(rule, trait, reaction, cast)]):
            return [f"In a staged battle: {line}" for line in lines]
    for seed, cast in zip(range(max(_BATTLES, len(casts))), cycle(casts)):
        lines = excerpt(on := _fought(rule, rule.on, cast, seed))
        if not (lines or rule.reactions(in_battle=True)):
            lines = first_difference(on, _fought(rule, rule.off, cast, seed))
        if lines:
            return [f"In a battle: {line}" for line in lines]
    return []


def _few(roster: Roster) -> Roster:
    """Keep the leader and the last few warriors, so that a battle is short."""
    kept = dict.fromkeys((*roster.warriors[:2], *roster.warriors[-3:]))
    return roster.but(warriors=tuple(each.but(count=1) for each in kept))


def _fought(rule: TriedRule, rules: Ruleset, cast: Cast, seed: int) -> list[SceneLine]:
    if not all(map(rules.entry, (f"scenario.{cast.scenario}", f"setting.{cast.setting}"))):
        return [SceneLine("There is no such battle.")]
    table = table_for(rules, cast.scenario, cast.setting, 0)
    # Sensible bots take long to weigh reactions, and are needed only to use what a rule offers.
    bots = ["rush" if rule.reactions(in_battle=True) else "sensible"]
    battle = simulate(
        rules,
        (cast.own, cast.enemy),
        seed=seed,
        bots=bots,
        table=table,
        scenario=cast.scenario,
        setting=cast.setting,
    )
    return [*_lines(battle, rule.id)]


def _lines(game: Game, rule_id: str, start: int = 0) -> Iterator[SceneLine]:
    for entry in game.log.entries[start:]:
        dice = "; ".join(f"{t.purpose}: {', '.join(map(str, t.faces))}" for t in entry.dice[-1:])
        is_the_rules = rule_id in entry.rules
        yield SceneLine(
            f"{entry.text} [{dice}]" if dice and is_the_rules else entry.text, is_the_rules
        )


def _staged(rule: TriedRule, trait: Trait, reaction: Reaction, cast: Cast) -> Iterator[SceneLine]:
    """Once all have deployed, let the event come to the first and the last who hold the trait."""
    progress = new_battle(rule.on, (cast.own, cast.enemy), cast.scenario, cast.setting)
    table = table_for(rule.on, cast.scenario, cast.setting, 0)
    game = seeded_battle(rule.on, progress, [DefaultPlayer()] * 2, 0, table, watched=True)
    while not (progress.turn or progress.closed):
        advance(game)
    own, enemies = ([m for m in game.models.present if m.side == side] for side in game.sides)
    holders = [m for m in own if trait in (*m.fighter.person.traits, *m.fighter.carried)]
    meaning = rule.on.event(reaction.event).meaning
    pairs = product((*holders[:1], *holders[-1:]), (*enemies[:1], *enemies[-1:]), range(_STAGINGS))
    for model, other, _ in pairs:
        start = len(game.log.entries)
        game.log.under(
            rule.id, stage, game, trait, reaction, model, other, terms_to_meet(reaction.when)
        )
        if lines := [*_lines(game, rule.id, start)]:
            yield from (SceneLine(f"For {model.name}, {meaning}."), *lines)
            return
