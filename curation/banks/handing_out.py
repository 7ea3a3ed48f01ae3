"""The ways to get a bank to its players: a link, a QR code, and a frame for another site."""

import segno
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from game.banks.config import BankConfig

FRAME = (
    '<iframe src="{}" title="{}" width="420" height="680" style="max-width: 100%; border: 0" '
    'allow="clipboard-write; web-share"></iframe>'
)


def context(config: BankConfig, origin: str) -> dict[str, str]:
    """For curation/banks/change_form.html."""
    link = f"{origin}/{config.code}/"
    code = segno.make_qr(link, error="m")
    return {
        "link": link,
        "qr_svg": mark_safe(code.svg_inline(omitsize=True, light="white", svgclass="qr")),
        "qr_png": code.png_data_uri(scale=24),
        "frame": format_html(FRAME, link, config.name),
    }
