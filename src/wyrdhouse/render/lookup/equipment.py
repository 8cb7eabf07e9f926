"""The articles on items and upgrades."""

from collections.abc import Iterator

from wyrdhouse.campaign.trade.market import Price, price_dice, rarity
from wyrdhouse.render.cards import Note
from wyrdhouse.render.lookup.contents import ArticlePoint, ArticleSection
from wyrdhouse.render.lookup.warriors import among_the_lists, empty_band, points_on, references_to
from wyrdhouse.render.words.house_rules import card_text
from wyrdhouse.render.words.people import someone
from wyrdhouse.render.words.voice import Voice, sentence
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband import prices, terms
from wyrdhouse.warband.allowed import listed_refs
from wyrdhouse.warband.gear import gear_facts
from wyrdhouse.warband.items import ITEM, Item, Upgrade
from wyrdhouse.warband.lists import LIST
from wyrdhouse.warband.roster import Gear

_NEVER_SOLD = "Never on sale"


def usual_price(rules: Ruleset, item: Item) -> Price | None:
    """Return the trading post's price for a warband that has no rule about it."""
    band, gear = empty_band(rules), Gear(item=item.id)
    charted = prices.chart_price(band, gear)
    return None if charted is None else Price(charted.value, price_dice(band, gear))


def usual_rarity(rules: Ruleset, item: Item) -> int:
    return rarity(empty_band(rules), Gear(item=item.id))


def _availability(score: int | None) -> tuple[str, str]:
    return "Availability", f"Rare {score}" if score else "Common"


def _facts(rules: Ruleset, item: Item | Upgrade) -> Iterator[tuple[str, str]]:
    if isinstance(item, Item) and (price := usual_price(rules, item)):
        yield from (("Price", str(price)), _availability(usual_rarity(rules, item)))
    elif isinstance(item, Upgrade) and item.on_sale:
        times = f"{item.cost_times} × the" if item.cost_times != 1 else "The"
        more = f", and {item.cost_plus} gc more" if item.cost_plus else ""
        yield from (("Price", f"{times} plain item's{more}"), _availability(item.rarity))
    else:
        yield "Price", _NEVER_SOLD
    if isinstance(item, Item):
        if item.counts_as:
            yield "Counts as", rules.get(ITEM, item.counts_as).name
        if item.worth:
            yield "Sells for", f"{item.worth} gc"
        if item.rating:
            yield "Rating", str(item.rating)


def item_opening(rules: Ruleset, item: Item | Upgrade) -> ArticlePoint:
    profile = tuple(map(str, item.profile)) if isinstance(item, Item) and item.profile else ()
    return ArticlePoint(Note("", card_text(rules, item)), profile, tuple(_facts(rules, item)))


def _open_to(rules: Ruleset, condition: Predicate) -> tuple[ArticlePoint, ...]:
    """Name the lists that meet a condition. If it asks more of a warrior, word it as well."""
    verdicts = {
        each: condition.verdict(
            terms.WARBAND.about(each), lambda term: not term.startswith(terms.WARBAND.of(""))
        )
        for each in rules.all(LIST)
    }
    lists = [each for each, holds in verdicts.items() if holds is not False]
    if None not in verdicts.values():
        return among_the_lists(rules, lists)
    told = ArticlePoint(Note("", sentence(someone(condition, Voice(rules)))))
    return (told, *among_the_lists(rules, lists)) if len(lists) < len(verdicts) else (told,)


def item_sections(rules: Ruleset, item: Item | Upgrade) -> Iterator[ArticleSection]:
    granted = rules.trait_set(item.grants, alone=True).traits
    yield ArticleSection("Special rules", points_on(rules, granted))
    if isinstance(item, Upgrade):
        sold = (each for each in rules.allowed(ITEM) if each.cost is not None)
        fitted = (i for i in sold if item.fits.holds(gear_facts(rules, Gear(item=i.id))))
        yield ArticleSection("It improves", () if item.fits.is_always else references_to(fitted))
    else:
        if item.cost is not None:
            yield ArticleSection("Who may buy", _open_to(rules, item.buyers))
        if not item.users.is_always:
            yield ArticleSection("Who may carry", _open_to(rules, item.users))
    lists = [each for each in rules.all(LIST) if item.ref in listed_refs(rules, each)]
    yield ArticleSection("On the equipment lists of", among_the_lists(rules, lists))
