"""A word that is written through the ORM, by any of its methods, is whole and playable."""

from datetime import date

import pytest
from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from game.banks import snapshots
from game.models import Bank, Day, Word
from game.models.word_batch import WordBatch
from radar.models import RadarWord
from solver.models import RankingJob
from solver.ranking import jobs
from tests.languages import ENGLISH, FIRST_BANKS, RUSSIAN
from tests.site.helpers import (
    TARGETS,
    add_word,
    edit_in_list,
    import_file,
    post,
    rank,
    rows_sent,
    word,
)


@pytest.fixture(autouse=True)
def ranked(words, client, set_clock):
    rank(), rank("ru")
    client.get("/api/validate/crane")  # so that there is an older snapshot to replace


def save_all(words):
    batch = WordBatch(Word, FIRST_BANKS[words[0].language])
    for one in words:
        batch.add(one)
    batch.save()


def changed(text, **values):
    instance = word(text)
    vars(instance).update(values)
    return instance


WAYS_TO_SET = {
    "save": lambda text, status: changed(text, status=status).save(),
    "save some": lambda text, status: changed(text, status=status).save(update_fields=["status"]),
    "update": lambda text, status: Word.objects.filter(text=text).update(status=status),
    "update_or_create": lambda text, status: Word.objects.update_or_create(
        text=text, defaults={"status": status}
    ),
    "bulk_update": lambda text, status: Word.objects.bulk_update(
        [changed(text, status=status)], ["status"]
    ),
    "save_all": lambda text, status: save_all([changed(text, status=status), word("hello")]),
}
NEW = {"language": "ru", "spelling": " ЩЁТКА", "status": "target"}
WAYS_TO_ADD = {
    "create": lambda: Word.objects.create(**NEW),
    "save": lambda: Word(**NEW).save(),
    "bulk_create": lambda: Word.objects.bulk_create([Word(**NEW)]),
    "save_all": lambda: save_all([Word(**NEW), Word(language="ru", spelling="лампа")]),
}


def win(client, text, root="/"):
    return post(client, f"{root}api/guess", wordId=word(text).id, guess=text, tryNo=1).json()


@pytest.mark.parametrize("way", WAYS_TO_SET)
def test_a_word_made_a_target_can_be_won_and_gets_ranked(client, way):
    WAYS_TO_SET[way]("slate", "target")

    assert win(client, "slate")["correct"]
    assert word("slate").was_target and word("slate").own_fields.split() == ["status"]
    jobs.run_waiting()
    assert win(client, "slate")["replays"]


@pytest.mark.parametrize("way", WAYS_TO_SET)
def test_a_demoted_word_leaves_its_future_days_and_can_still_be_won(client, way):
    for day in 10, 11:
        Day.objects.create(language="en", date=date(2026, 6, day), word=word("crane"))

    WAYS_TO_SET[way]("crane", "guess")

    assert [day.date.day for day in word("crane").days.all()] == [10]
    assert win(client, "crane")["correct"]


@pytest.mark.parametrize("way", WAYS_TO_ADD)
def test_a_new_word_is_spelt_normalised_and_ranked(client, way):
    WAYS_TO_ADD[way]()

    assert win(client, "щетка", "/ru/")["spelling"] == "щётка"
    assert word("щетка").own_fields == "status"
    assert RankingJob.objects.open().get().language == "ru"


@pytest.mark.parametrize("words_to_delete", [word, lambda text: Word.objects.filter(text=text)])
def test_a_deleted_word_is_no_longer_accepted(client, words_to_delete):
    words_to_delete("slate").delete()

    assert not client.get("/api/validate/slate").json()["valid"]
    assert RankingJob.objects.open().exists()


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: add_word("cat"),
        lambda: add_word("чайка"),
        lambda: add_word("amber", language="de"),
        lambda: add_word("amber", "answer"),
        lambda: Word.objects.bulk_create([Word(language="en", spelling="cat")]),
        lambda: RadarWord.objects.create(language="en", spelling="cat"),
        lambda: save_all([changed("crane", status="answer")]),
        lambda: Day(language="de", date="2026-07-01", word=word("crane")).save(),
        lambda: Day(language="de", date="2026-07-01", word=word("crane")).full_clean(),
        lambda: changed("crane", spelling="amber").save(),
        lambda: Word.objects.filter(text="crane").update(spelling="amber"),
    ],
)
def test_a_word_that_could_not_be_played_is_refused(mistake):
    before = list(Word.objects.values())

    with pytest.raises(ValidationError):
        mistake()

    assert list(Word.objects.values()) == before


def test_save_writes_every_field_and_save_all_only_what_changed():
    first, second, third = word("crane"), word("crane"), word("crane")
    first.reviewed = True
    first.replays["greedy"].insert(0, "slate")
    first.save()

    second.rank = 7
    save_all([second])
    assert (word("crane").reviewed, word("crane").rank) == (True, 7)
    assert word("crane").replays["greedy"][0] == "slate"
    third.save()
    assert (word("crane").reviewed, word("crane").rank) == (False, None)


@pytest.mark.parametrize("options", [{}, {"update_fields": ["status"]}])
def test_a_save_that_was_rolled_back_can_be_repeated(client, options):
    slate, amber = changed("slate", status="target"), Word(language="en", spelling="amber")
    english = Bank.objects.get(pk="en")
    english.credit = "Class 5B"
    with transaction.atomic():
        slate.save(**options), amber.save(), english.save()
        transaction.set_rollback(True)

    slate.save(**options), amber.save(), english.save()

    assert win(client, "slate")["correct"] and word("slate").own_fields == "status"
    assert client.get("/api/validate/amber").json()["valid"] and RankingJob.objects.open()
    assert Bank.objects.get(pk="en").credit == "Class 5B"


def test_an_update_reaches_rows_that_were_chosen_by_what_it_changes():
    unowned = Word.objects.filter(text="slate", own_fields="")

    assert unowned.update(hint="roof tile", rank=3) == 1

    assert word("slate").hint == "roof tile"
    assert sorted(word("slate").own_fields.split()) == ["hint", "rank"]


def test_no_manager_can_empty_its_table():
    managers = [manager for model in apps.get_models() for manager in model._meta.managers]

    assert Word.with_retired in managers and not [m for m in managers if hasattr(m, "delete")]


def test_a_tick_reloads_no_snapshot_and_a_hint_takes_about_a_dozen_queries(curator, act):
    snapshots.refresh()
    before, data = snapshots.current(ENGLISH), rows_sent(word("crane"), hint="heron")

    act("mark_reviewed", "crane")
    snapshots.refresh()
    assert snapshots.current(ENGLISH) is before and word("crane").reviewed

    with CaptureQueriesContext(connection) as queries:
        curator.post(TARGETS, data)
    assert len([query for query in queries if "SAVEPOINT" not in query["sql"]]) <= 13
    assert word("crane").hint == "heron"


def test_a_value_can_go_back_to_what_an_instance_first_read():
    crane = word("crane")
    Word.objects.filter(text="crane").update(hint="heron")
    crane.refresh_from_db()

    crane.hint = "tall bird"
    crane.save()

    assert word("crane").hint == "tall bird"


@pytest.mark.parametrize(
    "edit",
    [
        lambda curator: edit_in_list(curator, "crane", hint="heron"),
        lambda curator: import_file(curator, "word,hint\ncrane,heron\nwedge,chock\n"),
    ],
    ids=["one", "many"],
)
def test_an_edit_of_a_hint_writes_that_column_and_queues_no_ranking(curator, edit):
    with CaptureQueriesContext(connection) as queries:
        edit(curator)

    (sql,) = (q["sql"] for q in queries if "UPDATE" in q["sql"] and "game_word" in q["sql"])
    assert [f.name for f in Word._meta.fields if f'"{f.name}" = ' in sql.split("WHERE")[0]] == [
        "hint"
    ]
    assert not RankingJob.objects.open().exists()


def test_queries_have_names():
    Word.objects.filter(text="wedge").update(hint="a crape")

    assert (
        Word.objects.of(RUSSIAN).targets().count() == Word.objects.of(RUSSIAN).ranked().count() == 3
    )
    assert Word.objects.never_shown_texts(ENGLISH) == {"crape", "xylol"}
    assert Word.objects.with_withheld_hint(ENGLISH).get() == word("wedge")
