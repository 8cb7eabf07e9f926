import pytest

from tests.support.warbands import changed, warband
from wyrdhouse.warband.changes import change_profile
from wyrdhouse.warband.profile import Profile


def retyped(band, profile):
    return changed(band, *change_profile(band.sheets[0], Profile.parse(profile)))


@pytest.mark.parametrize(
    ("profile", "advances"),
    [
        ("4 3 3 3 2 1 3 1 7", ()),
        ("4 5 3 3 2 1 3 1 7", ("WS", "WS")),
        ("4 3 3 3 3 1 3 1 7", ("T",)),
        ("3 3 3 4 2 1 3 1 6", ("S",)),
    ],
)
def test_a_profile_typed_over_an_injury_reads_as_typed_and_can_be_typed_back(profile, advances):
    hurt = warband("reikland", "reikland-warrior: injury.chest-wound")
    band = retyped(hurt, profile)
    assert (str(band.sheets[0].profile), band.roster.warriors[0].advances) == (profile, advances)
    assert retyped(band, "4 3 3 3 2 1 3 1 7").roster == hurt.roster
