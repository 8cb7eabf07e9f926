"""Store campaigns that are stopped at each kind of open question, and how each goes on.

Leave the old folders of `unfinished` as they are. Copy the club pack of the last into a new one,
and run `python -m tests.promises.keep_unfinished FOLDER`. It plays at random, and keeps a game or
a sequence only if it stops at a kind of question that no other has.
"""

import gzip
import json
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from itertools import islice, product
from pathlib import Path
from random import Random

from tests.promises.going_on import Notes, going_on
from tests.promises.reading import repository_in
from tests.support.campaigns import answer, edit, fight, finish
from tests.support.seasons import Fickle, made_up_report
from tests.support.tracking import any_tap
from tests.support.warbands import warband
from wyrdhouse.app import members
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.app.battles.games import Games
from wyrdhouse.app.battles.reports import file_report
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.house_rules.picker import Picker
from wyrdhouse.app.rulesets import select
from wyrdhouse.app.sequences.runners import OfferRunner, PostBattleRunner, PreBattleRunner
from wyrdhouse.battle.tracker import taps
from wyrdhouse.dice import Throw
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Equip, Gain
from wyrdhouse.warband.roster import Gear, HeldTrait

WARBANDS = {
    "men": (
        "reikland",
        "reikland-captain: sword, pistol, injury.old-battle-wound, injury.old-battle-wound",
        "reikland-champion: bow, injury.stupidity, lantern",
        "2 reikland-warrior: spear, lantern",
    ),
    "orcs": ("orc-mob", "orc-boss: axe, lantern", "2 orc-boy: bow", "troll", "cave-squig"),
    "dead": (
        "undead",
        "vampire: sword",
        "necromancer: spell.spell-of-awakening, spell.re-animation, spell.lifestealer",
        "2 zombie",
    ),
    "traders": ("merchant-caravans", "merchant: sword", "2 sell-sword: sword"),
    "hirers": (
        "reikland",
        "reikland-captain: sword",
        "reikland-champion",
        "warlock",
        "pit-fighter",
    ),
    "lizards": ("lizardmen", "skink-priest: bill-hook", "2 saurus-brave: bill-hook", "bard"),
    "guests": (
        "reikland",
        "reikland-captain: bill-hook",
        "ninja",
        "priest-of-morr: spell.sanctity",
    ),
}
TRIES = 12
"""In a row that find nothing new, before a search is given up."""


def found(campaign, *names):
    rosters = (warband(*WARBANDS[name], rules=campaign.rules).roster for name in names)
    rich = (
        roster.but(name=name.title(), gold=121, wyrdstone=3)
        for name, roster in zip(names, rosters, strict=True)
    )
    return [campaign.found(roster).id for roster in rich]


@contextmanager
def kept_if(stopped):
    from django.db import transaction

    with transaction.atomic():
        yield
        transaction.set_rollback(not stopped)


def search(seen, play, *arguments):
    """`play` yields the kinds of question at each point, and is left at the first new one."""
    misses, seed = 0, 0
    while misses < TRIES:
        stopped, seed = [], seed + 1
        with kept_if(stopped):
            for kinds in play(*arguments, Random(seed)):
                if stopped.extend(set(kinds) - seen) or stopped:
                    break
        seen.update(stopped)
        misses = 0 if stopped else misses + 1
        for kind in stopped:
            print(*kind)


def tracked(campaign, names, scenario, setting, random):
    number = pairings.arrange(campaign, found(campaign, *names)).number
    pairings.set_scene(campaign, number, setting, scenario)
    tracking.begin(campaign, number, {})
    for count in range(60):
        table = campaign.store.fixture(number).log.table(campaign.rules)
        if table.over or tracking.flaw_in(table):
            return
        yield [
            kind
            for each in table.review_prompts()
            for cause in [each.prompt.cause]
            for kind in [
                ("tracked", cause.kind, cause.point),
                ("tracked", cause.kind, type(each.question).__name__, bool(each.prompt.answers)),
            ]
        ] + [("tracked", taps.phase_of(table).id)] * (count > 20)
        if not count:  # One that can be undone, and leave the others standing.
            model = next(iter(table.models))
            tracking.tap(campaign, number, taps.ButtonTap(model=model, deed="critical"))
        elif not isinstance(tap := any_tap(table, random), taps.ButtonTap) or table.progress.turn:
            tracking.tap(campaign, number, tap)


def drawn(campaign, names, scenario, setting, random):
    games = Games(campaign)
    rosters = [warband(*WARBANDS[name], rules=campaign.rules).roster for name in names]
    game = games.save(
        games.opening(campaign.edition.selection, rosters, scenario, setting, (True, True))
    )
    while not game.result and game.saved_battle.steps < 100:
        question = games.look(game).question
        kind = (setting, type(question).__name__, getattr(question, "stage", ""))
        yield [("drawn", *kind)] * bool(game.saved_battle.answers or kind[1] != "Orders")
        games.save(games.after_bot(game.number, game.saved_battle.moment, "question"))
        game = campaign.store.game(game.number)


def _guided(runner, random):
    player = Fickle(random.random())
    runner.go_on()
    while (prompt := runner.prompt()) and prompt.question:
        yield [("step", prompt.step.id, bool(prompt.answered))]
        asked = prompt.question
        answer(runner, asked.guess(random) if isinstance(asked, Throw) else player.answer(asked))


def after_battle(campaign, names, random):
    bands = [campaign.band(each) for each in found(campaign, *names)]
    battle = file_report(campaign, made_up_report(bands, random))
    for each in battle.warbands:
        yield from _guided(PostBattleRunner(campaign, each, battle), random)
    for offer in campaign.store.status().offers:
        if offer.battle == battle.number:
            yield [("offer", offer.kind)]
            yield from _guided(OfferRunner(campaign, offer), random)


def before_battle(campaign, names, setting, random):
    fixture = pairings.arrange(campaign, found(campaign, *names))
    pairings.set_scene(campaign, fixture.number, setting)
    runner = PreBattleRunner(campaign, fixture.warbands[0], campaign.store.fixture(fixture.number))
    yield from _guided(runner, random)


def ransom(campaign):
    """The captor has named his price, and the payer has yet to agree."""
    payer, captor = found(campaign, "hirers", "orcs")
    for name, each in (("Marta", payer), ("Jan", captor)):
        members.give(campaign, each, members.invite(campaign, name).id)
    runners = fight(campaign, "w2", winner=payer, loser=captor)
    answer(runners[0], [6, 1])
    for runner in runners:
        finish(runner)
    runner = OfferRunner(campaign, campaign.store.status().offers[-1])
    answer(runner, "ransom", 40)
    assert runner.prompt().terms


def body(campaign):
    """A Hero lies dead, and the Necromancer has yet to say whether he rises."""
    mourner, raiser = found(campaign, "hirers", "dead")
    runners = fight(campaign, "w2", winner=mourner, loser=raiser)
    answer(runners[0], [1, 1])
    for runner in runners:
        finish(runner)


def deal(campaign):
    """A Hero has offered the Merchant a sword, and the Merchant has yet to answer."""
    seller, merchant = found(campaign, "hirers", "traders")
    edit(campaign, seller, "A spare sword", [Equip(warrior=None, gear=Gear(item="sword"))])
    runners = fight(campaign, winner=seller, loser=merchant)
    runners[0].go_on()
    while (prompt := runners[0].prompt()).step.id != "rare-items":
        answer(runners[0], Notes().answer(prompt.question))
    for words in ("Captain", "Deal with the Merchant", "Sword"):
        options = runners[0].prompt().question.options
        answer(runners[0], next(each.id for each in options if words in each.label))
    answer(runners[0], 7)
    for runner in runners:
        finish(runner)


def _tracking(campaign):
    """A tracked game in its first turn. Returns a function that taps, and gives the table."""
    number = pairings.arrange(campaign, found(campaign, "men", "dead")).number
    pairings.set_scene(campaign, number, "street", "skirmish")
    tracking.begin(campaign, number, {})

    def tapped(tap):
        tracking.tap(campaign, number, tap)
        return campaign.store.fixture(number).log.table(campaign.rules)

    table = tapped(taps.ButtonTap(model="b3", deed="critical"))
    tapped(taps.NextPhaseTap(place=taps.place_of(table), to_next_turn=True))
    return tapped


def rare_stops(campaign):
    """A test of sanity, a misfire, the tunnels and Play: random play seldom stops at those."""
    campaign.change_rules(select("buckner,madness,core.misfires"))
    tapped, frights = _tracking(campaign), 0
    while not any(
        p.is_lasting for p in tapped(taps.ButtonTap(model="a1", deed="failed-fear")).due.values()
    ):
        assert (frights := frights + 1) < 20
    tapped = _tracking(campaign)
    table = tapped(taps.ButtonTap(model="a1", deed="misfire-item.pistol"))
    (misfire,) = (each for each in table.review_prompts() if each.prompt.cause.kind == "deed")
    tapped(taps.AnswerTap(place=misfire.place, value=[1]))
    fixture = pairings.arrange(campaign, found(campaign, "hirers", "dead"))
    tunnels = Gain(warrior=None, trait=HeldTrait(ref="condition.tunnels", battles=1))
    edit(campaign, fixture.warbands[0], "The catacombs", [tunnels])
    pairings.set_scene(campaign, fixture.number, "street", "skirmish")
    runner = PreBattleRunner(campaign, fixture.warbands[0], campaign.store.fixture(fixture.number))
    runner.go_on()
    answer(runner, "w2")
    campaign.change_rules(select("streamlined"))
    list(islice(drawn(campaign, ("men", "dead"), "skirmish", "street", None), 30))


def early_birds(campaign, folder):
    """A battle, a sequence and both kinds of game that rest on the club's own entries."""
    pack = (folder / "club-pack.yaml").read_text(encoding="utf-8")
    campaign.change_rules(Picker(campaign.edition.selection).with_pack("club.yaml", pack))
    names = ("lizards", "guests")
    lizards, guests = found(campaign, *names)
    finish(fight(campaign, "w2", winner=lizards, loser=guests)[0])
    for play in (tracked, drawn):
        list(islice(play(campaign, names, "street-brawl", "street", Random(1)), 12))


def campaigns(repository, folder):
    def start(name, rules):
        return Campaign.start(repository, ORGANISER, name, select(rules))

    core, shared, below = (
        start("Core", ""),
        start("Shared", "streamlined"),
        start("Below", "sewers"),
    )
    mad, seen = start("Mad", "buckner,madness"), set()
    for campaign, scenario, setting in (
        (core, "skirmish", "street"),
        (core, "surprise-attack", "street"),
        (shared, "skirmish", "street"),
        (below, "skirmish", "sewers"),
        (mad, "wyrdstone-hunt", "street"),
    ):
        for play in (tracked, drawn):
            search(seen, play, campaign, ("orcs", "dead"), scenario, setting)
    pairs = (("men", "dead"), ("hirers", "traders"), ("hirers", "dead"))
    for campaign, names in product((core, mad), pairs):
        search(seen, after_battle, campaign, names)
    for names in (("men", "orcs"), ("hirers", "men")):
        search(seen, before_battle, below, names, "sewers")
    for leave_an_offer in (ransom, body, deal):
        leave_an_offer(core)
    rare_stops(mad)
    early_birds(club := start("Club", ""), folder)
    return core, shared, below, mad, club


def keep(folder, data):
    def write(name, text):
        with (folder / f"{name}.gz").open("xb") as file:
            file.write(gzip.compress(text.encode(), mtime=0))

    stopped = campaigns(repository_in(data), folder)
    with closing(sqlite3.connect(data / "wyrdhouse.sqlite3")) as database:
        write("database.sql", "\n".join(database.iterdump()))
    for campaign in stopped:
        write(f"{campaign.id}.json", export_campaign(campaign))
    notes = {campaign.id: going_on(campaign) for campaign in stopped}
    if failed := [
        each[-1] for all_ in notes.values() for each in all_.values() if "cause" in each[-1]
    ]:
        raise InputError(f"these did not go on: {failed}")
    write("notes.json", json.dumps(notes, indent=0))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        keep(Path(sys.argv[1]), Path(scratch))
