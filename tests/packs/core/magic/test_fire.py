import pytest

from tests.support.rules import ruleset
from wyrdhouse import odds


@pytest.mark.parametrize(
    ("spell", "burns"),
    [("fires of uzhul", True), ("warpfire", True), ("fire of gork", True), ("zzap", False)],
)
def test_nothing_regenerates_a_wound_from_fire(spell, burns):
    caster, plain, troll = (odds.warrior(text, ruleset()) for text in ("I3", "T3", "regeneration"))
    hurt, regenerating = (odds.spell(caster, spell, each).standing for each in (plain, troll))
    assert (regenerating == pytest.approx(hurt)) == burns
