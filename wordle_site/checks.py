"""System checks for what Django would otherwise get wrong in silence."""

from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error, register


@register()
def every_language_is_translated(**kwargs: Any) -> list[CheckMessage]:
    folders = [folder for root in settings.LOCALE_PATHS for folder in root.glob("*/LC_MESSAGES")]
    paths = [folder / "django.mo" for folder in folders]
    missing = [path for path in paths if not path.exists()]
    return [
        Error(f"{path} is missing.", "Run make messages.", id="fivefold.E001") for path in missing
    ]
