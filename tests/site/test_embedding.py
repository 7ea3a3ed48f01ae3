"""Getting a bank to a class: its link, its QR code and its frame."""

import base64
import html
import io
from pathlib import Path

import pytest
import segno

from tests.site.helpers import BANKS, edit_bank, make_bank


def can_be_framed(response):
    is_forbidden = "frame-ancestors 'none'" in response["Content-Security-Policy"]
    assert is_forbidden == ("X-Frame-Options" in response)
    return not is_forbidden


def test_only_the_pages_of_a_bank_with_the_tick_can_be_framed(owner, client):
    make_bank(owner, "birds", ["robin"], like="en")
    assert not can_be_framed(client.get("/en/"))

    edit_bank(owner, "en", embeddable=True)

    for path in "/", "/en/", "/en/solver", "/en/archive":
        assert can_be_framed(client.get(path))
    for path in "/ru/", "/birds/", "/admin/", "/admin/login/", "/en/admin/", f"{BANKS}en/change/":
        assert not can_be_framed(owner.get(path))


@pytest.mark.parametrize("source", ["--dictionary de", "--name Mine --targets list"])
def test_the_command_can_allow_it(command, client, source):
    Path("list").write_text("terra")

    command(f"add_bank mine {source} --embeddable")

    assert can_be_framed(client.get("/mine/"))


def test_the_banks_page_has_a_qr_code_and_once_allowed_the_html(owner):
    page = owner.get(f"{BANKS}en/change/").text
    edit_bank(owner, "en", embeddable=True, name='"></textarea>')

    allowed = owner.get(f"{BANKS}en/change/").text

    expected = io.BytesIO()
    segno.make_qr("http://testserver/en/", error="m").save(expected, "png", scale=24)
    assert base64.b64encode(expected.getvalue()).decode() in page and 'id="frame"' not in page
    frame = html.unescape(allowed.split("readonly>")[1].split("</textarea>")[0])
    assert frame.startswith(
        '<iframe src="http://testserver/en/" title="&quot;&gt;&lt;/textarea&gt;"'
    )
