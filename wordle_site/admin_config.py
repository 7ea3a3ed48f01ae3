from django.contrib.admin.apps import AdminConfig


class DeskConfig(AdminConfig):
    """Puts the maintainer's desk in the place of Django's plain admin site."""

    default_site = "curation.desk.Desk"
