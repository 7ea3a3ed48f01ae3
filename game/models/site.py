"""The owner's settings for the site as a whole."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from game.models.banks import CODE_LENGTH, NAME_LENGTH

PRODUCT = "Fivefold"


class Site(models.Model):
    """At most one row."""

    name = models.CharField(_("name"), max_length=NAME_LENGTH, default=PRODUCT)
    about = models.TextField(_("text of the About page"), max_length=5000, blank=True)
    contact = models.CharField(_("contact line"), max_length=200, blank=True)
    front = models.CharField(max_length=CODE_LENGTH, blank=True)  # the bank that / leads to
    counting = models.BooleanField(_("count games and refused guesses"), default=False)

    class Meta:
        verbose_name = _("site")

    def __str__(self) -> str:
        return self.name

    @classmethod
    def load(cls) -> "Site":
        return cls.objects.first() or cls(pk=1)
