"""System checks for what Django would otherwise get wrong in silence."""

from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error, register


@register()
def every_language_is_complete(**kwargs: Any) -> list[CheckMessage]:
    needed = []
    for code, _ in settings.LANGUAGES:
        needed += [
            settings.SHIPPED_WORDS_DIR / name for name in (f"{code}.csv", f"radar-{code}.txt")
        ]
        if code != settings.LANGUAGE_CODE:
            folder = settings.PACKAGE_DIR / "locale" / code / "LC_MESSAGES"
            needed += [folder / "django.mo", folder / "djangojs.mo"]
    hint = "A language needs its word files and compiled translations: see docs/architecture.md."
    return [
        Error(f"{path} is missing.", hint=hint, id="fivefold.E001")
        for path in needed
        if not path.exists()
    ]
