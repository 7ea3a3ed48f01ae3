"""The pages for users and groups: stale tabs, and locking oneself out."""

import pytest
from django.contrib.auth.models import Group, Permission, User

from curation.admin import access
from tests.site.helpers import notes, open_form


def page_of(name):
    return f"/admin/auth/user/{User.objects.get(username=name).pk}/change/"


@pytest.fixture
def curators(curator):
    return Group.objects.get(name="Curators")


def test_a_stale_tab_gives_a_curator_nothing_back(owner, curator):
    first, second = (open_form(owner, page_of("curator")) for _ in range(2))

    first(is_active=False, groups=[])
    second(first_name="Ann")

    user = User.objects.get(username="curator")
    assert (user.first_name, user.is_active, user.groups.count()) == ("Ann", False, 0)
    assert curator.get("/admin/").status_code == 302


def test_a_stale_tab_takes_no_group_away(owner, curators):
    user = User.objects.create_user("newcomer", password="secret")
    first, second = (open_form(owner, page_of("newcomer")) for _ in range(2))

    first(groups=[curators.pk])
    second(last_name="Lee")

    assert list(user.groups.all()) == [curators]
    assert user.password not in owner.get(page_of("newcomer")).text


def test_two_changes_of_a_groups_permissions_are_asked_about(owner, curators):
    url = f"/admin/auth/group/{curators.pk}/change/"
    one, other = Permission.objects.filter(codename__in=["view_change", "view_target"])
    first, second, third = (open_form(owner, url) for _ in range(3))

    first(permissions=[one.pk])
    second(name="Helpers")
    refused = third(permissions=[other.pk])

    assert f"is now “{one}”: somebody has just changed it" in refused.text
    assert list(Group.objects.get(name="Helpers").permissions.all()) == [one]


def test_a_name_that_is_taken_is_refused(owner, curator):
    assert "already exists" in open_form(owner, page_of("curator"))(username="owner").text


@pytest.mark.parametrize("field", ["is_active", "is_staff", "is_superuser"])
def test_an_owner_cannot_untick_their_own_access_and_can_untick_anothers(owner, field):
    User.objects.create_superuser("other")

    refused = open_form(owner, page_of("owner"))(**{field: False})
    open_form(owner, page_of("other"))(**{field: False})

    assert "cannot take away your own access" in refused.text
    assert dict(User.objects.values_list("username", field)) == {"owner": True, "other": False}


def test_an_owner_cannot_delete_their_account_or_switch_its_password_off(owner):
    user = User.objects.get()
    user.set_password("secret")
    user.save()
    owner.force_login(user, "django.contrib.auth.backends.ModelBackend")
    action = {"action": "delete_selected", "_selected_action": user.pk, "post": "yes"}
    off = {"usable_password": "false", "unset-password": "1"}

    assert owner.post(f"/admin/auth/user/{user.pk}/delete/", {"post": "yes"}).status_code == 403
    assert owner.post("/admin/auth/user/", action).status_code == 403
    refused = owner.post(f"/admin/auth/user/{user.pk}/password/", off, follow=True)

    assert "your own access" in notes(refused) and User.objects.get().check_password("secret")


def test_a_start_gives_the_curators_no_permission_back(curators):
    curators.permissions.remove(Permission.objects.get(codename="add_target"))

    access.ensure_curators()

    assert curators.permissions.count() == len(access.CURATING) - 1
