"""What the odds pages can be asked. A worker process answers, and returns only text."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from django.template.loader import render_to_string

from wyrdhouse import odds
from wyrdhouse.app.house_rules.comparing import compare
from wyrdhouse.app.rulesets import trial_ruleset
from wyrdhouse.battle.scenarios import SETTINGS
from wyrdhouse.campaign import forecasts
from wyrdhouse.campaign.injuries import INJURY_CHART
from wyrdhouse.combat.checks import TEST, plain_test
from wyrdhouse.errors import InputError
from wyrdhouse.odds.matchups import Contest, Matchup, RosterWarrior, fighter_for
from wyrdhouse.odds.spells import harmful_spells
from wyrdhouse.odds.tables import charts
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.wording import plural
from wyrdhouse.web.odds import bars
from wyrdhouse.web.odds.query import OddsQuery
from wyrdhouse.web.shell.pages import Context

BUDGET = odds.Budget(states=600, branches=50_000, samples=10_000, attacks=25_000)
SECONDS = 4
"""After this, no further loadout is tried and no further rule is weighed."""
KITS_SHOWN = 6


class OddsReply(NamedTuple):
    choices: Context
    html: str = ""
    cause: str = ""


class OddsQuestions(ABC):
    """A subclass gives one odds page the choices of its form, and its answers."""

    answer_template: ClassVar[str]

    @abstractmethod
    def choices(self, rules: Ruleset) -> Context: ...

    @abstractmethod
    def answer(self, query: OddsQuery, rules: Ruleset) -> Context: ...

    def reply(self, query: OddsQuery) -> OddsReply:
        """Answer the query. Raise `InputError` if its rules do not compile."""
        rules = trial_ruleset(query.selection(query.main_ruleset))
        try:
            context = {**self.answer(query, rules), "q": query.parameters, "rules": rules}
        except InputError as error:
            return OddsReply(self.choices(rules), cause=str(error))
        return OddsReply(self.choices(rules), render_to_string(self.answer_template, context))


def _titles(rules: Ruleset, names: frozenset[str] | tuple[str, ...]) -> list[str]:
    return sorted(rules.rules[name].title if name in rules.rules else name for name in names)


class FightQuestions(OddsQuestions):
    answer_template = "odds/_fights_answer.html"

    def choices(self, rules: Ruleset) -> Context:
        return {
            "spells": sorted((each.id, each.name) for each in harmful_spells(rules)),
            "settings": [(each.id, each.name) for each in rules.all(SETTINGS)],
        }

    def answer(self, query: OddsQuery, rules: Ruleset) -> Context:
        ask = query.text("ask")
        if ask not in ("kit", *Contest):
            raise InputError("ask for a duel, an attack, a shot, a spell or the best kit")
        matchup = query.matchup(Contest.DUEL if ask == "kit" else Contest(ask))
        fighters = matchup.fighters(rules)
        names = [each.name for each in fighters]
        if ask == "kit":
            return {"names": names, **self._kits(query, matchup, rules)}
        columns = compare(
            matchup, query.selections(), budget=BUDGET, seconds=SECONDS, load=trial_ruleset
        )
        main_odds = columns[0].odds
        if main_odds is None:
            raise InputError(columns[0].refusal)
        return {
            "names": names,
            "fighters": fighters,
            "characteristics": CHARACTERISTICS,
            "odds": main_odds,
            "cautions": main_odds.cautions,
            "bars": bars.results(main_odds, names),
            "lengths": bars.lengths(main_odds) if isinstance(main_odds, odds.FightOdds) else None,
            "sides": [bars.side(column, names) for column in columns] if columns[1:] else [],
            "at_work": _titles(rules, main_odds.rules),
            "left_out": _titles(rules, main_odds.left_out),
        }

    def _kits(self, query: OddsQuery, matchup: Matchup, rules: Ruleset) -> Context:
        gold = query.number("gold", "the gold", 0) if query.text("gold") else None
        buyer, *enemies = matchup.fighters(rules)
        kits = odds.best_kit(
            buyer,
            enemies,
            gold=gold,
            charged=matchup.charged,
            trading_post=isinstance(matchup.first, RosterWarrior),
            budget=BUDGET,
            seconds=SECONDS,
        )

        return {
            "kits": kits,
            "cautions": kits.cautions,
            "bare": bars.percent(kits.bare.wins),
            "by_wins": list(map(_kit_bar, kits.by_wins[:KITS_SHOWN])),
            "by_value": list(map(_kit_bar, kits.by_value[:KITS_SHOWN])),
        }


def _kit_bar(kit: odds.Kit) -> bars.ChanceBar:
    rolled = "" if kit.exact else " · rolled"
    worth = f"{kit.cost} gc · {100 * kit.gain_per_ten:+.1f} points for 10 gc{rolled}"
    return bars.ChanceBar(kit.name, kit.wins, kit.wins, worth)


class TableQuestions(OddsQuestions):
    answer_template = "odds/_tables_answer.html"

    def choices(self, rules: Ruleset) -> Context:
        titles = {each.key: each.title for each in charts(rules)}
        return {
            "charts": titles,
            "usual_chart": next(
                (key for key in titles if key.startswith(INJURY_CHART.ref(""))), ""
            ),
            "tests": sorted((each.id, f"{each.name} ({each.on})") for each in rules.all(TEST)),
            "usual_test": test.id if (test := plain_test(rules, "Ld")) else "",
            "rare_items": sorted(item.name for item in rules.all(ITEM) if item.rarity),
        }

    def answer(self, query: OddsQuery, rules: Ruleset) -> Context:
        match query.text("ask"):
            case "chart":
                return self._chart(query, rules)
            case "explore":
                return self._explore(query, rules)
            case "rare":
                hero = fighter_for(query.entrant(query.warriors[0]), rules).sheet
                searches = query.number("searches", "the number of searches", 1)
                found = forecasts.rare_item_odds(hero, query.text("item"), searches)
                return {"found": found, "bars": _either("Found", "Not found", found.chance)}
            case "test":
                who = fighter_for(query.entrant(query.warriors[0]), rules)
                check = odds.check(who, query.text("test"))
                outcomes = _either("Passed", "Failed", check.passed)
                notes = {"at_work": _titles(rules, check.rules), "cautions": check.cautions}
                return {"check": check, "bars": outcomes, **notes}
        raise InputError("ask for a chart, an exploration, a rare item or a test")

    def _chart(self, query: OddsQuery, rules: Ruleset) -> Context:
        modifier = query.number("modifier", "the modifier", 0)
        chart = odds.chart(rules, query.text("chart"), modifier=modifier)
        rows = bars.scaled([(line.result, line.chance, line.scores) for line in chart.lines])
        return {"chart": chart, "rows": rows, "at_work": _titles(rules, chart.rules)}

    def _explore(self, query: OddsQuery, rules: Ruleset) -> Context:
        dice = query.number("dice", "the number of dice", 1)
        size = query.number("size", "the warband's size", forecasts.USUAL_SIZE)
        income = forecasts.income(rules, dice, size)
        shards = [(plural(n, "shard"), p, f"{income.gold[n]} gc") for n, p in income.shards.items()]
        finds = [(name, chance, "") for name, chance in income.finds.items()]
        return {"income": income, "rows": bars.scaled(shards), "finds": bars.scaled(finds)}


def _either(yes: str, no: str, chance: float) -> list[bars.ChanceBar]:
    pair = ((yes, chance, "first"), (no, 1 - chance, "neither"))
    return [bars.ChanceBar(label, each, each, tone=tone) for label, each, tone in pair]
