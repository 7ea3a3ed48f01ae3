"""Django's admin pages for users and groups, guarded against stale forms and lock-outs."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import UserChangeForm
from django.contrib.auth.models import Group, User
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from curation.admin.stale_forms import GuardedAdmin, GuardedForm
from game.messages import Refused

ACCESS_FIELDS = "is_active", "is_staff", "is_superuser"
LOCKS_OUT = _("You cannot take away your own access. Another superuser can do that.")

admin.site.unregister([User, Group])


class UserForm(GuardedForm, UserChangeForm[User]):
    is_own_account = False

    def clean(self) -> None:
        super().clean()
        for name in ACCESS_FIELDS:
            is_unticked = self.initial.get(name) and self.cleaned_data.get(name) is False
            if self.is_own_account and is_unticked:
                self.add_error(name, LOCKS_OUT)


class GroupForm(GuardedForm, forms.ModelForm[Group]):
    pass


@admin.register(User)
class UserAdmin(GuardedAdmin, auth_admin.UserAdmin[User]):
    form = UserForm
    readonly_fields = ("last_login", "date_joined")

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, **kwargs)  # a new class for each request
        form.is_own_account = obj == request.user
        return form

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return obj != request.user and super().has_delete_permission(request, obj)

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:
        disables_password = request.POST.get("usable_password") == "false"
        if disables_password and self.get_object(request, id) == request.user:
            raise Refused(LOCKS_OUT)
        return super().user_change_password(request, id, form_url)


@admin.register(Group)
class GroupAdmin(GuardedAdmin, auth_admin.GroupAdmin):
    form = GroupForm
