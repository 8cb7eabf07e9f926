"""The organiser's account: the one Django user. It has no password until he sets one."""

from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.urls import reverse

from wyrdhouse.errors import InputError

_USERNAME = "organiser"


def account() -> User:
    unusable = {"password": make_password(None)}
    return User.objects.get_or_create(unusable, username=_USERNAME)[0]


def sign_in_path() -> str:
    """Return a sign-in link that works for a day, or until he next signs in."""
    return reverse("club:claim", args=[default_token_generator.make_token(account())])


def by_token(token: str) -> User | None:
    user = account()
    return user if default_token_generator.check_token(user, token) else None


def by_password(password: str) -> User | None:
    return authenticate(username=_USERNAME, password=password)


def set_password(password: str) -> User:
    user = account()
    try:
        validate_password(password.strip(), user)
    except ValidationError as error:
        raise InputError(" ".join(error.messages)) from None
    user.set_password(password.strip())
    user.save()
    return user
