"""The owner's pages for the settings of the site and of each bank."""

from typing import Any

from django.contrib import admin
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from curation.admin.stale_forms import GuardedAdmin
from curation.banks import forms, handing_out, removal
from curation.stats import play_stats
from game.messages import Refused
from game.models import Bank, Site, Word
from game.models.banks import LETTER_FIELDS
from game.numbers import number
from game.templatetags.game_tags import origin
from solver.ranking import jobs


class OwnersOnly(admin.ModelAdmin[Any]):
    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(getattr(request.user, "is_superuser", False))

    has_view_permission = has_change_permission

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_delete_permission = has_add_permission


class SiteAdmin(OwnersOnly):
    form = forms.SiteForm
    change_form_template = "curation/banks/site_form.html"

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:game_site_change", 1)  # there is only one

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Site:
        if request.method == "POST":
            with transaction.atomic():
                Site.objects.select_for_update().first()
        return Site.load()

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> Any:
        has_old_counts = not Site.load().counting and play_stats.exists()
        context |= {"title": _("The site"), "subtitle": None, "has_old_counts": has_old_counts}
        return super().render_change_form(request, context, *args, **kwargs)


class BankAdmin(OwnersOnly, GuardedAdmin):
    form = forms.BankForm
    change_form_template = "curation/banks/change_form.html"
    change_list_template = "curation/banks/change_list.html"
    list_display = ("title", "offered", "position")
    list_editable = ("offered", "position")
    actions = None

    @admin.display(description=_("word bank"))
    def title(self, bank: Bank) -> str:
        where = _("Off the site") if bank.closed else f"/{bank.pk}/"
        return format_html(
            '<bdi>{}</bdi> <span class="address">{}</span>', bank.config.title, where
        )

    def get_changelist_form(self, request: HttpRequest, **options: Any) -> Any:
        return super().get_changelist_form(request, form=forms.OfferForm, **options)

    def get_changelist_formset(self, request: HttpRequest, **options: Any) -> Any:
        return super().get_changelist_formset(request, formset=forms.OfferFormSet, **options)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {"title": _("Word banks")}
        if request.method != "POST":
            return super().changelist_view(request, context)
        with transaction.atomic():
            codes = {bank.pk for bank in Bank.objects.lock(Bank.objects.configs())}
            posted_codes = {
                code for name, code in request.POST.items() if name.endswith("-language")
            }
            if posted_codes - codes:
                raise Refused(_("That word bank has been deleted."))
            return super().changelist_view(request, context)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        excluded = {*forms.fixed_for(obj), *LETTER_FIELDS}
        main = [
            name for name in (*forms.BankForm.Meta.fields, *forms.OFFER) if name not in excluded
        ]
        fieldsets: list[Any] = [(None, {"fields": main})]
        if not obj.like:
            fieldsets.append((_("Letters"), {"fields": LETTER_FIELDS, "classes": ["collapse"]}))
        return fieldsets

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> Any:
        # The form's instance may hold invalid values.
        stored = Bank.objects.get(pk=context["original"].pk)
        context |= {"title": stored.config.title, "subtitle": None, "bank": stored}
        context |= handing_out.context(stored.config, origin(request))
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Bank, form: Any, change: bool) -> None:
        obj.save()
        jobs.request_if_stale(obj.config)  # the vowels are among a ranking's inputs

    def response_post_save_change(self, request: HttpRequest, obj: Bank) -> HttpResponseRedirect:
        return HttpResponseRedirect(request.path)  # which may now have the HTML to embed

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request) and obj is not None

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        (bank,) = objs
        export = reverse("admin:export", args=[bank.pk, "xlsx"])
        warnings = [
            _("Its words, days and history go for good. This cannot be undone."),
            format_html('<a href="{}">{}</a>', export, _("Export the words first")),
        ]
        counts = {_("words in all"): number(Word.objects.of(bank.config).count())}
        return warnings, counts, set(), [themed.name for themed in bank.themed.all()]

    def delete_model(self, request: HttpRequest, obj: Bank) -> None:
        removal.delete(obj)
