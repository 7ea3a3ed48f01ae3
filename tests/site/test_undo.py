"""Undo shows what it will do, does that, and claims no more."""

from datetime import date, timedelta
from random import Random

import pytest

from curation.models import Change
from game.languages import ENGLISH
from game.models import Day, Word
from tests.site.helpers import (
    SCHEDULE,
    TARGETS,
    digest_on,
    edit_in_list,
    export,
    import_file,
    notes,
    pin,
    post,
    rows_sent,
    undo,
    word,
)

STATUSES = "target", "target", "guess", "hidden", "rejected"


@pytest.mark.parametrize(
    "add",
    [
        lambda curator: import_file(curator, "amber\n", status="target"),
        lambda c: c.post(
            f"{TARGETS}add/", {"language": "en", "spelling": "amber", "status": "target"}
        ),
    ],
    ids=["import", "add"],
)
def test_an_undone_target_leaves_the_bank_and_its_game_can_be_finished(curator, client, add):
    before = export(curator)
    add(curator)
    begun = word("amber").id
    Day.objects.create(language="en", date="2026-06-10", word_id=begun)

    undo(curator)

    assert export(curator) == before and not client.get("/api/validate/amber").json()["valid"]
    assert client.get("/api/daily").json()["wordId"] == begun and curator.get(SCHEDULE).text
    assert post(client, "/api/guess", wordId=begun, guess="amber", tryNo=2).json()["correct"]
    add(curator)
    assert word("amber").status == "target"


def test_two_edits_of_a_hint_undone_in_the_wrong_order_lose_nothing(curator):
    for hint in "heron", "stork":
        edit_in_list(curator, "crane", hint=hint)
    second, first = Change.objects.all()

    page = curator.get(f"/admin/curation/change/{first.pk}/change/?undo").text
    assert "nothing to undo" in page and "curator changed it later" in page
    assert "Nothing was undone" in notes(undo(curator, first))
    assert not Change.objects.filter(undone=True)
    undo(curator, second), undo(curator, first)
    assert word("crane").hint == "tall bird"


def test_the_preview_changes_nothing_and_a_stale_one_is_not_carried_out(curator, act):
    act("demote", "crane", "wedge")
    url = f"/admin/curation/change/{Change.objects.get().pk}/change/?undo"
    preview = curator.get(url)
    assert "Would go back: 2" in preview.text and word("crane").status == "guess"
    act("reject", "wedge")

    assert "something has changed" in notes(curator.post(url, digest_on(preview), follow=True))
    assert word("crane").status == "guess"


def test_a_word_that_was_pinned_since_stays(curator):
    import_file(curator, "amber\nmango\n", status="target")
    imported = Change.objects.get()
    pin(curator, "2026-06-11", "amber")

    assert "“amber” was left as it is. It is pinned" in notes(undo(curator, imported))
    assert "undone in part" in curator.get("/admin/curation/change/").text
    assert Day.objects.get().word.text == "amber" and not Word.objects.filter(text="mango")


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(12))
def test_undoing_any_run_newest_first_gives_the_start(curator, set_clock, seed):
    chance, is_roomy = Random(seed), seed % 2
    fresh = [f"zz{a}{b}q" for a in "abcdefghij" for b in "abcdefgh"]
    Word.objects.bulk_create(
        Word(language="en", spelling=fresh.pop(), status="target") for _ in range(60 * is_roomy)
    )
    Day.objects.fill(ENGLISH, {date(2026, 6, 10) + timedelta(n) for n in range(29)})
    pin(curator, "2026-06-15", "style", sure="")
    first = Change.objects.get().pk

    def state():
        days = Day.objects.all() if is_roomy else Day.objects.filter(pinned=True)
        return export(curator), list(
            days.values_list("date", "word__text", "word__guest", "pinned", "note")
        )

    def any_word():
        near = Word.objects.filter(days__date__range=("2026-06-11", "2026-06-16"))
        return chance.choice(
            chance.choice([near, Word.objects.of(ENGLISH)]) or Word.objects.of(ENGLISH)
        )

    def any_day():
        return chance.choice([f"2026-06-{n}" for n in range(11, 17)] + ["2027-01-01"])

    def any_hint():
        return chance.choice(["", "one", "two"])

    def edit():
        values = chance.choice([{"hint": any_hint()}, {"status": chance.choice(STATUSES)}])
        curator.post(TARGETS, rows_sent(any_word(), **values) | {"sure": ""})

    def import_some():
        texts = {any_word().text, any_word().text, *chance.sample(fresh[:5], 2)}
        rows = (f"{text},{chance.choice(STATUSES)},{any_hint()}" for text in sorted(texts))
        import_file(curator, "word,status,hint\n" + "\n".join(rows), revive="on")

    def undo_any():
        if changes := Change.objects.filter(pk__gt=first):
            undo(curator, chance.choice(changes))

    steps = [
        *(edit, import_some, undo_any) * 2,
        *(lambda: pin(curator, any_day(), any_word().text, sure=""),) * 2,
        lambda: pin(curator, any_day(), chance.choice(["", *fresh[:5]]), note=any_hint(), sure=""),
        lambda: curator.post(SCHEDULE, {"date": any_day(), "unpin": ""}),
    ]
    start = state()
    for _ in range(18):
        chance.choice(steps)()
        pinned = Day.objects.filter(pinned=True)
        assert pinned.count() == len({day.word.text for day in pinned})
        assert not is_roomy or Day.objects.count() == len({d.word.text for d in Day.objects.all()})
    assert state() != start

    for change in Change.objects.filter(pk__gt=first):
        undo(curator, change)

    assert state() == start
