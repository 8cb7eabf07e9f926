"""Both pages are a form sent by GET, and its answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from threading import BoundedSemaphore

from django.http import HttpResponse
from django.shortcuts import render

from wyrdhouse import odds
from wyrdhouse.app.actors import Role
from wyrdhouse.app.house_rules.comparing import compare
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.battle.scenarios import SETTINGS
from wyrdhouse.campaign import forecasts
from wyrdhouse.combat.checks import TEST
from wyrdhouse.errors import InputError
from wyrdhouse.odds.matchups import Contest, Enlisted, Matchup, entered
from wyrdhouse.odds.spells import harmful_spells
from wyrdhouse.odds.tables import charts
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.words import plural
from wyrdhouse.web.odds import drawing
from wyrdhouse.web.odds.asking import Asking
from wyrdhouse.web.shell.pages import CampaignPage, Context, Page

BUDGET = odds.Budget(states=600, branches=50_000, samples=10_000, attacks=25_000)
SECONDS = 4
"""After this, no further loadout is tried and no further rule is weighed."""
KITS_SHOWN = 6

_AT_ONCE = BoundedSemaphore(2)
_PATIENCE = 2


@contextmanager
def _a_turn() -> Iterator[None]:
    """So that odds never take all of the server's threads from a game in progress."""
    if not _AT_ONCE.acquire(timeout=_PATIENCE):
        raise InputError("others are asking for odds just now: try again in a moment")
    try:
        yield
    finally:
        _AT_ONCE.release()


class OddsPage(Page):
    needs = Role.STRANGER

    def answer(self, asking: Asking, rules: Ruleset) -> Context:
        raise NotImplementedError

    def choices(self, rules: Ruleset) -> Context:
        return {}

    def show(self) -> HttpResponse:
        campaign = self.campaign if isinstance(self, CampaignPage) else None
        asking, prefix = Asking(self.request.GET, campaign), "odds:" if campaign else "odds:open-"
        rules, found, cause = load_ruleset(asking.selection(next(iter(asking.shelf)))), {}, ""
        try:
            if asking.text("ask"):
                with _a_turn():
                    rules = load_ruleset(asking.selection(asking.under))
                    found = dict(self.answer(asking, rules))
        except InputError as error:
            cause = str(error)
        context = {
            **self.frame(),
            **self.choices(rules),
            **found,
            "asking": asking,
            "q": self.request.GET,
            "shelf": {asking.under: asking.under} | asking.shelf,
            "rules": rules,
            "cause": cause,
            "fights_page": self.url(f"{prefix}fights"),
            "tables_page": self.url(f"{prefix}tables"),
        }
        status = HTTPStatus.UNPROCESSABLE_ENTITY if cause else HTTPStatus.OK
        return render(self.request, self.template, context, status=status)


def _titles(rules: Ruleset, names: frozenset[str] | tuple[str, ...]) -> list[str]:
    return sorted(rules.rules[name].title if name in rules.rules else name for name in names)


class Fights(OddsPage):
    template = "odds/fights.html"

    def choices(self, rules: Ruleset) -> Context:
        return {
            "beside": self.request.GET.getlist("beside"),
            "characteristics": CHARACTERISTICS,
            "spells": sorted((each.id, each.name) for each in harmful_spells(rules)),
            "settings": [(each.id, each.name) for each in rules.all(SETTINGS)],
        }

    def answer(self, asking: Asking, rules: Ruleset) -> Context:
        ask = asking.text("ask")
        if ask not in ("kit", *Contest):
            raise InputError("ask for a duel, an attack, a shot, a spell or the best kit")
        matchup = asking.matchup(Contest.DUEL if ask == "kit" else Contest(ask))
        fighters = matchup.fighters(rules)
        names = [each.name for each in fighters]
        if ask == "kit":
            return {"names": names, **self._kits(asking, matchup, rules)}
        columns = compare(matchup, asking.selections(), budget=BUDGET, seconds=SECONDS)
        chief = columns[0].odds
        if chief is None:
            raise InputError(columns[0].refusal)
        return {
            "names": names,
            "fighters": fighters,
            "odds": chief,
            "bars": drawing.results(chief, names),
            "lengths": drawing.lengths(chief) if isinstance(chief, odds.FightOdds) else None,
            "sides": [drawing.side(column, names) for column in columns] if columns[1:] else [],
            "at_work": _titles(rules, chief.rules),
            "left_out": _titles(rules, chief.left_out),
        }

    def _kits(self, asking: Asking, matchup: Matchup, rules: Ruleset) -> Context:
        gold = asking.number("gold", "the gold", 0) if asking.text("gold") else None
        buyer, *enemies = matchup.fighters(rules)
        kits = odds.best_kit(
            buyer,
            enemies,
            gold=gold,
            charged=matchup.charged,
            trading_post=isinstance(matchup.first, Enlisted),
            budget=BUDGET,
            seconds=SECONDS,
        )

        def bars(ranked: list[odds.Kit]) -> list[drawing.Bar]:
            return [
                drawing.Bar(kit.name, kit.wins, kit.wins, _worth(kit))
                for kit in ranked[:KITS_SHOWN]
            ]

        return {
            "kits": kits,
            "bare": drawing.percent(kits.bare.wins),
            "by_wins": bars(kits.by_wins),
            "by_value": bars(kits.by_value),
        }


def _worth(kit: odds.Kit) -> str:
    rolled = "" if kit.exact else " · rolled"
    return f"{kit.cost} gc · {100 * kit.gain_per_ten:+.1f} points for 10 gc{rolled}"


class Tables(OddsPage):
    template = "odds/tables.html"

    def choices(self, rules: Ruleset) -> Context:
        titles = {each.key: each.title for each in charts(rules)}
        return {
            "charts": titles,
            "usual_chart": next((k for k, title in titles.items() if "injuries" in title), ""),
            "tests": sorted((each.id, f"{each.name} ({each.on})") for each in rules.all(TEST)),
            "rare_items": sorted(item.name for item in rules.all(ITEM) if item.rarity),
        }

    def answer(self, asking: Asking, rules: Ruleset) -> Context:
        match asking.text("ask"):
            case "chart":
                return self._chart(asking, rules)
            case "explore":
                return self._explore(asking, rules)
            case "rare":
                hero = entered(asking.entrant(asking.corners[0]), rules).sheet
                searches = asking.number("searches", "the number of searches", 1)
                found = forecasts.finding(hero, asking.text("item"), searches)
                return {"found": found, "bars": _either("Found", "Not found", found.chance)}
            case "test":
                who = entered(asking.entrant(asking.corners[0]), rules)
                check = odds.check(who, asking.text("test"))
                bars = _either("Passed", "Failed", check.passed)
                return {"check": check, "bars": bars, "at_work": _titles(rules, check.rules)}
        raise InputError("ask for a chart, an exploration, a rare item or a test")

    def _chart(self, asking: Asking, rules: Ruleset) -> Context:
        modifier = asking.number("modifier", "the modifier", 0)
        chart = odds.chart(rules, asking.text("chart"), modifier=modifier)
        rows = drawing.scaled([(line.result, line.chance, line.scores) for line in chart.lines])
        return {"chart": chart, "rows": rows, "at_work": _titles(rules, chart.rules)}

    def _explore(self, asking: Asking, rules: Ruleset) -> Context:
        dice = asking.number("dice", "the number of dice", 1)
        size = asking.number("size", "the warband's size", forecasts.USUAL_SIZE)
        income = forecasts.income(rules, dice, size)
        shards = [(plural(n, "shard"), p, f"{income.gold[n]} gc") for n, p in income.shards.items()]
        finds = [(name, chance, "") for name, chance in income.finds.items()]
        return {"income": income, "rows": drawing.scaled(shards), "finds": drawing.scaled(finds)}


def _either(yes: str, no: str, chance: float) -> list[drawing.Bar]:
    pair = ((yes, chance, "first"), (no, 1 - chance, "neither"))
    return [drawing.Bar(label, each, each, tone=tone) for label, each, tone in pair]


class CampaignFights(Fights, CampaignPage):
    needs = Role.SPECTATOR


class CampaignTables(Tables, CampaignPage):
    needs = Role.SPECTATOR
