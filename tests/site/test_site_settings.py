"""The site's name, its About page, and which banks it offers."""

import pytest

from game.models import Bank, Site
from tests.own_lists import WORDS
from tests.site.helpers import edit_bank, edit_site, make_bank, open_bank_list, open_form

NAME = 'Anna’s <b>"Words"</b>'


def test_the_name_is_everywhere_and_stays_text(owner, client):
    edit_site(owner, name=NAME, about="<script>1</script>\n\nSecond", contact="<a href=x>me</a>")

    assert client.get("/manifest.webmanifest").json()["name"] == NAME
    for path in "/", "/ru/archive", "/solver", "/radar", "/nothing", "/admin/login/":
        page = client.get(path).text.replace('name="generator" content="Fivefold"', "")
        assert "Anna’s &lt;b&gt;" in page and NAME not in page and "Fivefold" not in page, path
    about = client.get("/about").text
    assert "<p>&lt;script&gt;1&lt;/script&gt;</p>" in about and "&lt;a href=x&gt;me" in about


def test_about_credits_the_lists_that_are_in_use(owner, client):
    make_bank(owner, "tr", WORDS["tr"])
    edit_bank(owner, "tr", credit="Class 5B")
    assert all(name in client.get("/about").text for name in ("SCOWL", "OpenCorpora", "Class 5B"))

    edit_bank(owner, "ru", offered=False)

    assert "OpenCorpora" not in client.get("/about").text
    assert "OpenCorpora" in client.get("/ru/about").text


def test_a_russian_only_site_keeps_the_english_api_and_old_links(owner, client):
    daily = client.get("/api/daily").json()

    open_bank_list(owner)(en={"offered": False})

    assert client.get("/").url == "/ru/" and 'data-bank="en"' not in client.get("/ru/").text
    assert client.get("/api/daily").json() == client.get("/en/api/daily").json() == daily
    for link in "/?date=2026-06-01", "/?challenge=abc", "/radar?today", "/solver", "/en", "/en/":
        page = client.get(link).text
        assert '<html lang="en"' in page and '"root": "/en/"' in page


def test_the_order_and_the_front_page_are_the_owners(owner, client):
    make_bank(owner, "birds", WORDS["birds"], like="en")

    edit_site(owner, front="birds")
    open_bank_list(owner)(en={"position": 2})

    page = client.get("/", follow=True)
    assert page.redirect_chain == [("/birds/", 302)] and "Fivefold · Birds" in page.text
    assert page.text.index('href="/ru/"') < page.text.index('href="/en/"')


def test_the_site_always_offers_something(owner, client):
    refusal = open_bank_list(owner)(en={"offered": False}, ru={"offered": False})
    edit_bank(owner, "en", closed=True)
    edit_bank(owner, "ru", closed=True)

    assert "would offer nothing" in refusal.text
    assert client.get("/", follow=True).redirect_chain == [("/ru/", 302)]
    assert client.get("/api/daily").status_code == 404


@pytest.mark.parametrize("path", ["/ru/admin/", "/ru/healthz", "/ru/ru/", "/xx/", "/xx/api/daily"])
def test_only_a_banks_own_routes_are_below_its_code(client, path):
    assert client.get(path).status_code == 404


def test_the_front_page_cannot_lead_to_a_bank_that_is_not_offered(owner, client):
    edit_bank(owner, "ru", offered=False)

    assert "Offer it first" in edit_site(owner, front="ru").text
    assert client.get("/").status_code == 200


def test_a_shipped_banks_sentence_can_be_cleared_and_written_again(owner, client):
    edit_bank(owner, "en", note="")
    edit_bank(owner, "en", credit="Class 5B")
    assert "American" not in client.get("/").text

    edit_bank(owner, "en", note="Only birds.")
    assert "Only birds." in client.get("/").text
    assert "required" in str(edit_bank(owner, "ru", folding="").context["errors"])


def test_a_stale_tab_undoes_nothing_and_overwrites_nothing_unseen(owner):
    edit_site(owner, counting=True, about="One\r\nTwo")
    site, english = (
        open_form(owner, "/admin/game/site/1/change/"),
        open_form(owner, "/admin/game/bank/en/change/"),
    )
    banks = open_bank_list(owner)
    edit_site(owner, counting=False, contact="Ann")
    edit_bank(owner, "en", credit="Ann", offered=False)
    open_bank_list(owner)(ru={"position": 3})

    site(name="Ours"), english(name="Ours"), banks(en={"position": 7})
    refusals = site(contact="Bob"), english(credit="Bob")

    assert all("is now “Ann”" in page.text for page in refusals)
    assert "is now “3”" in banks(ru={"position": 4}).text
    assert Site.objects.values_list("name", "counting", "contact").get() == ("Ours", False, "Ann")
    stored = Bank.objects.values_list("name", "offered", "credit", "position").get(pk="en")
    assert stored == ("Ours", False, "Ann", 7)


def test_a_list_that_shows_a_deleted_bank_saves_nothing(owner):
    make_bank(owner, "birds", ["robin"], like="en")
    save = open_bank_list(owner)
    owner.post("/admin/game/bank/birds/delete/", {"post": "yes"})

    assert "has been deleted" in save(en={"position": 5}).text
