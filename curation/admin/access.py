"""The Curators group, and the permissions that curating needs."""

from django.contrib.auth.models import Group, Permission
from django.db import transaction

GROUP = "Curators"
CURATING = (
    "curation.view_target",
    "curation.add_target",
    "curation.change_target",
    "curation.view_guessableword",
    "curation.add_guessableword",
    "curation.change_guessableword",
    "radar.view_radarword",
    "radar.add_radarword",
    "radar.change_radarword",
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
