"""A move takes what its form showed, and no more."""

from curation.models import Change
from game.models import Day, Pin
from tests.site.helpers import SCHEDULE, notes, open_day, pin, shown_in, undo

OLD, NEW, OTHER = "2026-06-11", "2026-06-20", "2026-06-25"


def pins():
    return {str(day): pin for day, pin in Day.objects.pins().items()}


def test_a_note_that_the_form_did_not_show_stays_on_its_day(curator):
    empty = open_day(curator, OLD)
    pin(curator, OLD, "", note="For Ann")

    empty(date=NEW, word="crane")

    assert pins() == {OLD: Pin(note="For Ann"), NEW: Pin("crane")}


def test_a_word_that_the_form_did_not_show_stays_on_its_day(curator):
    pin(curator, OLD, "", note="For Ann")
    with_note = open_day(curator, OLD)
    pin(curator, OLD, "maria", hint="our friend")

    with_note(date=NEW)

    assert pins() == {OLD: Pin("maria", "our friend"), NEW: Pin(note="For Ann")}


def test_whoever_insists_on_a_second_move_saves_all_that_their_form_shows(curator):
    whole = Pin("maria", "our friend", "For Ann")
    pin(curator, OLD, whole.word, hint=whole.hint, note=whole.note)
    first, second = open_day(curator, OLD), open_day(curator, OLD)
    first(date=NEW)

    refused = second(date=OTHER)
    assert "somebody has just changed it" in refused.text and pins() == {NEW: whole}
    url, data = f"{SCHEDULE}?edit={OLD}", shown_in(refused.context["form"])
    data |= dict.fromkeys(["initial-word", "initial-hint", "initial-note"], "")
    asked = curator.post(url, data)  # the word is pinned to the other day too
    curator.post(url, data | {"shown": asked.context["digest"]})

    assert pins() == {NEW: whole, OTHER: whole}


def test_a_form_left_open_over_midnight_says_that_today_is_locked(curator, set_clock):
    pin(curator, OLD, "maria", note="For Ann")
    save = open_day(curator, OLD)
    set_clock("2026-06-11T05:00")

    for change in {"note": "For Bob"}, {"date": NEW}:
        page = save(**change).text
        assert "Today and the past are locked" in page and "somebody has" not in page

    assert pins() == {OLD: Pin("maria", note="For Ann")}


def test_a_move_is_undone_whole_or_not_at_all(curator):
    pin(curator, OLD, "maria")
    open_day(curator, OLD)(date=NEW)
    move = Change.objects.first()
    pin(curator, OLD, "crane")

    assert "None of that change can go back" in notes(undo(curator, move))
    assert pins() == {OLD: Pin("crane"), NEW: Pin("maria")}

    undo(curator)
    undo(curator, move)
    assert pins() == {OLD: Pin("maria")}
