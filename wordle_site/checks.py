"""System checks for what Django would otherwise get wrong in silence."""

from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error, register


@register()
def every_language_is_translated(**kwargs: Any) -> list[CheckMessage]:
    codes = dict(settings.LANGUAGES).keys() - {settings.LANGUAGE_CODE}
    paths = [settings.PACKAGE_DIR / "locale" / code / "LC_MESSAGES/django.mo" for code in codes]
    missing = [path for path in paths if not path.exists()]
    return [
        Error(f"{path} is missing.", "Run make messages.", id="fivefold.E001") for path in missing
    ]
