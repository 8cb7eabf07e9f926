"""Whatever is cached for a ruleset goes when it goes. `benchmarks/strangers.py` measures it."""

import gc
import weakref

import pytest

from tests.support.rules import ruleset
from wyrdhouse import odds
from wyrdhouse.app import playtests, rulesets
from wyrdhouse.app.rosters import sample
from wyrdhouse.playtest.battles import BattlesJob
from wyrdhouse.playtest.seasons import SeasonsJob
from wyrdhouse.rules import Ruleset, Selection
from wyrdhouse.rules.caches import per_ruleset


def is_let_go(use):
    rules = Ruleset(ruleset().compiled)
    use(rules)
    reference = weakref.ref(rules)
    del rules
    gc.collect()
    return reference() is None


def test_each_ruleset_has_a_cache_of_its_own():
    asked = []
    remembered = per_ruleset(2)(lambda rules, word: asked.append(word))
    one, other = (Ruleset(ruleset().compiled) for _ in range(2))
    for rules, word in [(one, "a"), (other, "b"), (other, "c"), (other, "a"), (one, "a")]:
        remembered(rules, word)
    assert asked == ["a", "b", "c", "a"]


def test_the_odds_keep_no_ruleset_alive():
    def ask(rules):
        him, enemy = (odds.warrior(text, rules) for text in ("reikland/champion, bow", "ghoul"))
        odds.duel(him, enemy)
        odds.shot(him, enemy, 10)
        odds.spell(him, "warpfire", enemy)
        odds.check(him, "fear")
        odds.best_kit(him, [enemy], gold=3)

    assert is_let_go(ask)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "size"), [(BattlesJob, {"battles": 2}), (SeasonsJob, {"seasons": 1, "games": 2})]
)
def test_battles_and_seasons_keep_no_ruleset_alive(kind, size):
    def muster(rules):
        return [sample(name, rules) for name in ("reikland", "undead")]

    job = playtests.plan_job(
        kind, playtests.arms_to_compare(muster, Selection(), Selection()), **size
    )
    assert not job.play(0).crashes
    reference = weakref.ref(job.arms[0].rules)
    del job
    gc.collect()
    assert reference() is None


@pytest.mark.slow
@pytest.mark.parametrize("load", [rulesets.load_ruleset, rulesets.trial_ruleset])
def test_few_rulesets_are_kept_though_nothing_else_collects_garbage(load, monkeypatch, tmp_path):
    small = {**ruleset().compiled, "entries": {}, "sources": {}, "dormant": {}}
    monkeypatch.setattr(rulesets, "_compile", lambda selection: small)
    monkeypatch.setenv("WYRDHOUSE_CACHE", str(tmp_path))
    gc.disable()
    try:
        loaded = [weakref.ref(load(Selection(prefer=(f"{tmp_path}{n}",)))) for n in range(60)]
        assert sum(each() is not None for each in loaded) <= 20
    finally:
        gc.enable()
