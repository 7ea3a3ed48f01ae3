from datetime import timedelta

from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from curation.models import Change
from tests.site.helpers import OTHERS, SCHEDULE, TARGETS, word


def test_curators_can_do_nothing_else(curator):
    for url in "/admin/auth/user/", "/admin/auth/group/", "/admin/axes/accessattempt/":
        assert curator.get(url).status_code == 403


def test_nothing_is_reachable_without_the_right_to_curate(curator, client, act):
    act("demote", "crane")
    staff = Client()
    staff.force_login(
        User.objects.create_user("other", is_staff=True),
        "django.contrib.auth.backends.ModelBackend",
    )
    urls = [
        *(
            TARGETS,
            OTHERS,
            SCHEDULE,
            f"{TARGETS}{word('wedge').pk}/change/",
            "/admin/radar/radarword/",
        ),
        *("/admin/review/en/", "/admin/refused/en/", "/admin/results/en.csv"),
        *("/admin/import/", "/admin/export/en.csv", "/admin/rank/en/", "/admin/curation/change/"),
        f"/admin/curation/change/{Change.objects.get().pk}/change/",
    ]

    for url in urls:
        for method in "get", "post":
            assert getattr(client, method)(url).url.startswith("/admin/login/")
            assert getattr(staff, method)(url).status_code == 403
    assert not staff.get("/admin/").context["banks"]


def test_failed_logins_lock_one_address_for_a_while():
    User.objects.create_user("curator", password="secret", is_staff=True)

    def log_in(password, address="127.0.0.5"):
        data = {"username": "curator", "password": password}
        return Client().post("/admin/login/", data, REMOTE_ADDR=address)

    for _ in range(5):
        log_in("wrong")

    assert log_in("secret").status_code == 429 and "15 minutes" in log_in("secret").text
    assert log_in("secret", "127.0.0.6").status_code == 302
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=16))
    assert log_in("secret").status_code == 302
