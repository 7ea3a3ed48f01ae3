"""A site with no working superuser gets one from the environment, or by a link printed at start."""

import os
import secrets
from pathlib import Path

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from curation.admin.pages import admin_page
from wordle_site import error_pages
from wordle_site.apps import can_run_the_site
from wordle_site.environment import FIRST_ADMIN_FILE
from wordle_site.serving import faults, preparation


def is_needed() -> bool:
    return not any(map(can_run_the_site, User.objects.filter(is_superuser=True)))


def make_from_environment() -> str:
    """Makes a superuser from DJANGO_SUPERUSER_*. Returns what is wrong with those, or ""."""
    name = os.environ.get("DJANGO_SUPERUSER_USERNAME", "")
    password = os.environ.get("DJANGO_SUPERUSER_PASSWORD", "")
    email = os.environ.get("DJANGO_SUPERUSER_EMAIL", "")
    with preparation.setup_lock():
        if not (name and is_needed()):
            return ""
        if not password:
            return "DJANGO_SUPERUSER_USERNAME made no user: set DJANGO_SUPERUSER_PASSWORD too."
        user = User(username=name, email=email)
        try:
            user.full_clean(exclude=["password"])
        except ValidationError as error:
            field, problems = next(iter(error.message_dict.items()))
            return f"DJANGO_SUPERUSER_{field.upper()} made no user. {problems[0]}"
        try:
            validate_password(password, user)
        except ValidationError as error:
            return (
                f"DJANGO_SUPERUSER_PASSWORD made no user. {error.messages[0]} If it has a $, "
                "put it in single quotes: .env files and shells cut an unquoted value there."
            )
        User.objects.create_superuser(name, email, password)
    return ""


def invitation(address: str) -> str:
    """Returns the line about the admin to print at start. Its link is the same until it is used."""
    if settings.SITE_URL:
        address = f"{settings.SITE_URL.scheme}://{settings.SITE_URL.netloc}"
    address = address.rstrip("/")
    with preparation.setup_lock():
        if not is_needed():
            _token_file().unlink(missing_ok=True)
            return f"Its admin is at {address}{reverse('admin:index')}"
        try:
            if not _saved_token():
                _token_file().touch(0o600)
                _token_file().write_text(secrets.token_urlsafe(24))
        except OSError:  # as on a full disk
            return f"To make the first admin, run: {faults.command('createsuperuser')}"
    return f"To make the first admin, open {address}{reverse('admin:first', args=[_saved_token()])}"


@never_cache
@sensitive_post_parameters()
def page(request: HttpRequest, token: str) -> HttpResponse:
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    if _is_valid_token(token) and form.is_valid():
        form.instance.is_staff = form.instance.is_superuser = True
        with preparation.setup_lock():  # two people may use the link at the same moment
            if _is_valid_token(token):
                login(request, form.save(), "django.contrib.auth.backends.ModelBackend")
                return redirect("admin:index")
    if not _is_valid_token(token):
        message = _("This link has been used, or is not the one that the site printed.")
        return error_pages.error(request, 404, message)
    return admin_page(
        request, "wordle_site/first_admin.html", title=_("Make the first admin"), form=form
    )


def _is_valid_token(token: str) -> bool:
    return bool(_saved_token()) and constant_time_compare(token, _saved_token()) and is_needed()


def _saved_token() -> str:
    return _token_file().read_text() if _token_file().exists() else ""


def _token_file() -> Path:
    return Path(settings.DATA_DIR, FIRST_ADMIN_FILE)
