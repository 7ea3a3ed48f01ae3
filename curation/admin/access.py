"""Who may curate."""

from django.contrib.auth.models import Group, Permission
from django.db import transaction

GROUP = "Curators"
_LISTS = "curation.{}_target", "curation.{}_guessableword", "radar.{}_radarword"
CURATING = (
    *(name.format(action) for name in _LISTS for action in ("view", "add", "change")),
    "curation.view_scheduledday",
    "curation.change_scheduledday",
    "curation.view_change",
)


@transaction.atomic
def ensure_curators() -> None:
    """Makes the group if it is missing. After that, its permissions are the owner's to change."""
    group, is_new = Group.objects.get_or_create(name=GROUP)
    if is_new:
        permissions = Permission.objects.select_related("content_type")
        group.permissions.set(
            [p for p in permissions if f"{p.content_type.app_label}.{p.codename}" in CURATING]
        )
