import re

import pytest

from tests.support.campaigns import enter
from tests.support.web import Visitor, invitation
from wyrdhouse.app import members
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign, import_campaign
from wyrdhouse.errors import InputError

MANAGE = "/c/trial/manage/"
PASSWORD = "a comet with two tails"


def status(visitor, address, **options):
    return visitor.client.get(address, **options).status_code


def test_alone_at_the_machine_he_needs_no_sign_in(campaign):
    assert status(Visitor(), MANAGE) == 200


@pytest.mark.parametrize(
    "sign",
    [
        {"REMOTE_ADDR": "192.168.1.7"},
        {"REMOTE_ADDR": "192.168.1.7", "HTTP_X_FORWARDED_FOR": "127.0.0.1"},
        {"HTTP_X_FORWARDED_FOR": "127.0.0.1"},
        {"HTTP_X_FORWARDED_PROTO": "https"},
        {"HTTP_X_REAL_IP": "127.0.0.1"},
        {"HTTP_FORWARDED": "for=127.0.0.1"},
        {"HTTP_VIA": "1.1 Caddy"},
        {"SERVER_PROTOCOL": "HTTP/1.0"},
        {"HTTP_HOST": "club.example"},
    ],
    ids=str,
)
def test_a_request_from_elsewhere_or_passed_on_is_not_the_organisers(campaign, sign):
    assert status(Visitor(), MANAGE, **sign) in (400, 403)


def test_the_first_to_arrive_at_a_shared_server_is_nobody(shared, repository):
    first = Visitor()
    assert first.send("/new/", "start", name="Mine").status_code == 403
    assert first.send("/account/", "set_password", password=PASSWORD).status_code == 403
    assert first.send("/account/", "sign_in", password=PASSWORD).status_code == 422
    assert repository.campaigns() == []


def test_a_stranger_cannot_tell_which_campaigns_there_are(shared, campaign):
    stranger = Visitor()
    assert "Trial" not in stranger.read("/")
    real, made_up = (stranger.client.get(f"/c/{each}/") for each in ("trial", "other"))
    assert (real.status_code, real.text) == (403, made_up.text)


def test_the_organisers_link_works_once(shared, campaign):
    from wyrdhouse.web.club.organiser import sign_in_path

    link, first, second = sign_in_path(), Visitor(), Visitor()
    first.read(link)
    assert status(first, MANAGE) == 403
    first.send(link, "claim")
    second.send(link, "claim")
    assert (status(first, MANAGE), status(second, MANAGE)) == (200, 403)


def test_a_password_signs_in_and_a_new_one_signs_the_others_out(shared, campaign):
    laptop, phone = Visitor.signed_in(), Visitor()
    assert "too common" in laptop.send("/account/", "set_password", password="password").text
    laptop.send("/account/", "set_password", password=PASSWORD)
    assert "wrong horse" not in phone.send("/account/", "sign_in", password="wrong horse").text
    phone.send("/account/", "sign_in", password=PASSWORD)
    assert status(phone, MANAGE) == 200
    laptop.send("/account/", "set_password", password=PASSWORD[::-1])
    assert (status(laptop, MANAGE), status(phone, MANAGE)) == (200, 403)


def test_guessing_passwords_is_limited_for_a_while(shared, campaign, monkeypatch):
    from wyrdhouse.web.club import organiser, rate_limits

    organiser.set_password(PASSWORD)

    def attempt(password, caller="192.168.1.7"):
        return (
            Visitor(REMOTE_ADDR=caller).send("/account/", "sign_in", password=password).status_code
        )

    assert [attempt("no") for _ in range(6)] == [422] * 5 + [429]
    assert (attempt(PASSWORD), attempt(PASSWORD, "192.168.1.8")) == (429, 303)
    assert [attempt("no", f"10.0.0.{n}") for n in range(26)] == [422] * 25 + [429]
    later = rate_limits.monotonic() + 601
    monkeypatch.setattr(rate_limits, "monotonic", lambda: later)
    assert attempt(PASSWORD) == 303


def test_guessing_links_is_limited_whatever_the_headers_say(shared, campaign):
    link, guesser = invitation(campaign, "Marta"), Visitor(REMOTE_ADDR="192.168.1.7")
    tries = [status(guesser, f"/join/{n}/", HTTP_X_FORWARDED_FOR=f"10.0.0.{n}") for n in range(21)]
    assert tries == [403] * 20 + [429]
    assert (status(guesser, link), status(Visitor(), link)) == (429, 200)


def test_a_form_needs_its_csrf_token(campaign):
    visitor = Visitor(enforce_csrf_checks=True)
    assert visitor.send(MANAGE, "rename", name="Ashes").status_code == 403
    token = re.search('csrfmiddlewaretoken" value="(.+?)"', visitor.read(MANAGE))[1]
    assert (
        visitor.send(MANAGE, "rename", name="Ashes", csrfmiddlewaretoken=token).status_code == 303
    )


@pytest.mark.parametrize("change", [members.revoke, members.reissue])
def test_an_old_link_shuts_out_the_phones_that_used_it(shared, campaign, change):
    link, marta = invitation(enter(campaign), "Marta", "blades"), Visitor()
    marta.send(link, "join")
    assert status(marta, "/c/trial/w/blades/build/") == 200
    change(campaign, "marta")
    assert status(marta, "/c/trial/") == status(marta, link) == 403
    members.reissue(campaign, "marta")
    marta.send(f"/join/{campaign.store.keys()['marta']}/", "join")
    assert status(marta, "/c/trial/w/blades/build/") == 200


def test_an_invitation_opens_one_campaign(shared, start):
    marta = Visitor.joined(start(), "Marta")
    invitation(start(name="Other"), "Marta")
    assert status(marta, "/c/other/") == 403
    assert "Other" not in marta.read("/")


def test_a_player_keeps_what_he_founds_or_is_given(shared, campaign):
    marta, jan = Visitor.joined(campaign, "Marta"), Visitor.joined(campaign, "Jan")
    marta.send("/c/trial/w/new/", "found", list="reikland", name="Blades", how="sample")
    builder = "/c/trial/w/blades/build/"
    assert (status(marta, builder), status(jan, builder)) == (200, 403)
    organiser = Visitor.signed_in()
    organiser.send("/c/trial/players/", "give", warband="blades", member="jan")
    assert (status(marta, builder), status(jan, builder)) == (403, 200)
    organiser.send(builder, "treasury", gold=7, wyrdstone=0, battles=0)
    signatures = [entry.by for entry in campaign.store.entries()]
    assert signatures == ["Marta", "The organiser, for Marta", "The organiser, for Jan"]


@pytest.mark.parametrize("name", ["marta", "The Organiser", " ", "x" * 81])
def test_a_name_must_tell_him_apart(campaign, name):
    members.invite(campaign, "Marta")
    with pytest.raises(InputError):
        members.invite(campaign, name)


def test_an_export_holds_the_players_and_no_secret(campaign, repository):
    from django.conf import settings

    from wyrdhouse.web.club.organiser import set_password

    marta = Visitor.joined(enter(campaign), "Marta", "blades")
    text = export_campaign(campaign)
    secrets = (
        campaign.store.keys()["marta"],
        marta.client.session.session_key,
        set_password(PASSWORD).password,
        settings.SECRET_KEY,
    )
    assert not [secret for secret in secrets if secret in export_campaign(campaign)]
    copy = import_campaign(repository, ORGANISER, text, "file").store
    assert (copy.club().owner("blades").name, copy.keys()) == ("Marta", {})
