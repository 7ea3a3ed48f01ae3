"""A site with many banks: what they share in memory, the desk, and its health."""

import weakref

from game.banks import snapshots
from game.models import Word
from solver.advice import adviser_cache
from tests.site.helpers import BANKS, TARGETS, make_bank, post
from tests.site.test_own_banks import record


def test_the_desks_links_stay_in_the_bank_of_the_page(owner):
    make_bank(owner, "birds", ["robin"], like="en")
    robin = Word.objects.get(text="robin").pk
    pages = f"{TARGETS}?language__exact=birds", f"{TARGETS}{robin}/change/", f"{BANKS}birds/change/"

    for url in *pages, "/admin/import/?language=birds":
        assert 'href="/admin/review/birds/"' in owner.get(url).text


def test_an_idle_check_asks_once_for_all_banks_and_they_share_their_words(
    owner, django_assert_num_queries
):
    for code in "one", "two", "three":
        make_bank(owner, code, ["robin", "wedge"], like="en")
    snapshots.refresh()

    with django_assert_num_queries(2):  # the banks, and the site's own row
        snapshots.refresh()

    english, one, two = (snapshots.current(record(code)) for code in ("en", "one", "two"))
    assert two.base is one.base and two.base.ranks is english.ranks
    assert two.never_shown is english.never_shown and len(two.ranks) == 2


def test_advisers_are_let_go(owner, client, monkeypatch):
    monkeypatch.setattr(adviser_cache, "MOST_KEPT", 2)
    make_bank(owner, "birds", ["robin"], like="en")
    first = weakref.ref(adviser_cache.of(snapshots.current(record("en"))))

    for code in "ru", "birds":
        assert first() and post(client, f"/{code}/solver", rows=[]).status_code == 200
    assert not first()
    last = weakref.ref(adviser_cache.of(snapshots.current(record("birds"))))
    monkeypatch.setattr(adviser_cache, "IDLE", -1)
    adviser_cache.drop_idle()
    assert not last()


def test_of_many_banks_the_desk_gives_most_a_row_that_leads_to_its_card(owner):
    for code in "one", "two", "three", "four":
        make_bank(owner, code, ["robin"], like="en")
    Word.objects.filter(language="four").update(status="guess")

    page = owner.get("/admin/").text

    assert 'id="bank-three"' not in page and "0 of 1 reviewed" in page and "has no target" in page
    assert 'href="?language=three"' in page
    assert 'id="bank-three"' in owner.get("/admin/?language=three").text


def test_health_is_degraded_by_a_bank_with_no_target_and_down_only_if_all_are_so(owner, client):
    make_bank(owner, "birds", ["robin"], like="en")

    for emptied, expected in (["birds"], (200, "degraded")), (["en", "ru"], (503, "down")):
        Word.objects.filter(language__in=emptied).update(status="guess")
        health = client.get("/healthz")
        assert (health.status_code, health.json()["status"]) == expected
