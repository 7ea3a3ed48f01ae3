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
    """Adds what the group lacks, and takes away nothing that the maintainer gave it."""
    group, _ = Group.objects.get_or_create(name=GROUP)
    permissions = Permission.objects.select_related("content_type")
    group.permissions.add(
        *(p for p in permissions if f"{p.content_type.app_label}.{p.codename}" in CURATING)
    )
