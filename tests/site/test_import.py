import io
import json
import zipfile

import openpyxl
import pytest
from django.db import connection

from curation.imports import importer
from curation.models import Change
from game.models import Word
from tests.site.helpers import add_word, edit_in_list, import_file, notes, undo, upload, word

CLEAN = 'word,status,hint,rank\nщётка,target,"метла, веник",1200\nлампа,guess,,\n'
TABLE = [
    ["word", "status", "hint", "rank"],
    ["щётка", "target", "метла, веник", 1200],
    ["лампа", "guess"],
]


def xlsx(*sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def zipped(name, content):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        with zipfile.ZipFile(io.BytesIO(xlsx())) as empty:
            for other in set(empty.namelist()) - {name}:
                archive.writestr(other, empty.read(other))
        archive.writestr(name, content)
    return out.getvalue()


SAVED_AS = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without bom": CLEAN.encode("utf-16-le"),
    "cp1251": CLEAN.encode("cp1251"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "semicolons": "word;status;hint;rank\nщётка;target;метла, веник;1 200\nлампа;guess;;\n",
    "tabs": "word\tstatus\thint\trank\nщётка\ttarget\tметла, веник\t1200\nлампа\tguess\n",
    "case and spaces": (
        ' WORD , Status ,HINT,Rank\n ЩЁТКА ,Target , "метла,  веник" , 1200\nЛампа\u00a0,GUESS,,\n'
    ),
    "empty rows": f"\n,,,\n{CLEAN},,,\n\n",
    "title": f"Мои слова\nДекабрь, 2026\n\n{CLEAN}",
    "other order": (
        "rank;hint;notes;word;status\n1200;метла, веник;ok;щётка;target\n;;;лампа;guess\n"
    ),
    "russian header": (
        "Слово;Статус;Подсказка;Ранг\nщётка;target;метла, веник;1200\nлампа;guess;;\n"
    ),
    "no header": CLEAN.partition("\n")[2],
    "no header, other order": "target;1200;щётка;метла, веник\nguess;;лампа;\n",
    "xlsx": xlsx(TABLE),
    "xlsx with a title": xlsx([["Слова"], [], *[[None, *row] for row in TABLE]]),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_way_of_saving_a_file_gives_the_same_words(curator, form):
    import_file(curator, SAVED_AS[form], "ru")

    added = Word.objects.filter(text__in=["щетка", "лампа"])
    assert list(added.values_list("spelling", "status", "hint", "rank")) == [
        ("лампа", "guess", "", None),
        ("щётка", "target", "метла, веник", 1200),
    ]
    assert Change.objects.get().entries.count() == 2


def test_plain_lists_json_and_cp1252_are_read(curator):
    import_file(curator, "words\nguess\n", status="target")
    import_file(curator, "word,hint\nlatte,café drink\n".encode("cp1252"))
    lists = {
        "guessable": ["wedge", "amber", "mango"],
        "targets": [{"word": "amber", "hint": "resin"}],
        "hidden": ["hello"],
    }
    import_file(curator, json.dumps(lists))

    statuses = [
        word(text).status for text in ("words", "guess", "wedge", "amber", "mango", "hello")
    ]
    assert statuses == ["target", "target", "target", "target", "guess", "hidden"]
    assert (word("latte").hint, word("amber").hint) == ("café drink", "resin")


UNREADABLE = {
    "Hunspell dictionary": lambda: "3\namber/S\nmango\nlemon/MS\n",
    "several lists": lambda: "const A = ['amber'];\nconst B = ['mango'];\n",
    "holds no words": lambda: "word,hint\n",
    "not valid JSON": lambda: '{"guessable": [',
    "none of these lists": lambda: '{"answers": [], "allowed": []}',
    "known encoding": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "not an xlsx or ODS workbook": lambda: xlsx(TABLE)[:900],
    "several sheets": lambda: xlsx([["amber"]], [["mango"]]),
    "Cell AB1 is too far": lambda: xlsx([["amber", *[None] * 26, "note"]]),
    "larger than 10 MB": lambda: b"amber\n" * 1_800_000,
    "more than 200,000 rows": lambda: b"amber\n" * 200_001,
    "has more than 200,000 rows": lambda: zipped(
        "xl/worksheets/sheet1.xml", b"<row ></row>" * 300_000
    ),
    "unpacks to more than": lambda: zipped("xl/sharedStrings.xml", b" " * 70_000_000),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_or_ambiguous_file_gets_its_cause(curator, cause):
    assert cause in upload(curator, UNREADABLE[cause]()).context["form"].errors["file"][0]


MIXED = """word,status,hint,rank
amber,,resin,
crane,,<b>heron</b>,
wedge,,doorstop,
cat,,,
AMBER,,fossil,
mango,answer,,
lemon,,lemonade,
peach,,,first
melon,,big,1,fruit
"""


def test_the_preview_sorts_the_rows_and_changes_nothing(curator):
    response = upload(curator, MIXED)

    plan = response.context["plan"]
    assert str(plan) == "1 new, 1 changed, 1 unchanged, 6 refused"
    causes = [
        "3 letters",
        "as at line 2, which says otherwise",
        "status 'answer'",
        "the word “lemon”",
        "rank 'first'",
        "more cells",
    ]
    for number, (cause, (where, reason)) in enumerate(zip(causes, plan.refused, strict=True), 5):
        assert where == f"Line {number}" and cause in reason
    assert "&lt;b&gt;heron" in response.text
    assert not Change.objects.exists()


def test_twins_look_alikes_and_hidden_words_are_refused_as_in_the_form(curator):
    rows = "word,status,hint\nщётка,,метла\nщетка,,веник\nкoшка,,\n"
    rows += "банда,,шайка\nтолпа,,орава\nорава,hidden,\n"

    reasons = [reason for _, reason in upload(curator, rows, "ru").context["plan"].refused]

    for cause, reason in zip(
        ["the same word", "Latin", "“шайка”", "“орава”"], reasons, strict=True
    ):
        assert cause in reason


def test_bad_rows_stop_everything_unless_they_are_skipped(curator):
    assert "Nothing was imported" in notes(import_file(curator, MIXED))
    assert not Change.objects.exists() and word("crane").hint == "tall bird"

    import_file(curator, MIXED, skip_bad="on")

    assert (word("amber").hint, word("crane").hint) == ("resin", "<b>heron</b>")


def test_an_older_preview_cannot_import_a_newer_file(curator):
    first = upload(curator, "amber\n").redirect_chain[0][0]
    upload(curator, "mango\n")

    curator.post(first)

    assert not Change.objects.exists()


@pytest.mark.parametrize("status", ["guess", "target"])
def test_a_row_with_no_status_or_hint_changes_neither(curator, status):
    before = list(Word.objects.values())

    import_file(curator, "crane\ncrape\nxylol\nhello\n", status=status)
    import_file(curator, "word,status\ncrane,\ncrape,\n", status=status)

    assert list(Word.objects.values()) == before


@pytest.mark.parametrize("form", ["csv", "json", "xlsx"])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_export_then_import_changes_nothing(curator, language, form):
    for text, hint in {
        "amber": "=1+1",
        "mango": "'=x",
        "lemon": '@"a", b',
        "peach": "'tis",
        "melon": "#N/A",
        "guava": "'#REF!",
        "olive": "#DIV/0!",
    }.items():
        add_word(text, "target", hint=hint, rank=7)

    plan = upload(
        curator, curator.get(f"/admin/export/{language}.{form}").content, language
    ).context["plan"]

    count = Word.objects.filter(language=language).count()
    assert str(plan) == f"0 new, 0 changed, {count} unchanged, 0 refused"


@pytest.mark.parametrize("sign", "=+-@")
def test_an_exported_hint_is_no_formula(curator, sign):
    add_word("amber", "target", hint=f"{sign}A1")

    assert f"amber,target,'{sign}A1," in curator.get("/admin/export/en.csv").text


def test_an_import_undoes_as_one_step_around_later_edits(curator, act):
    rows = (
        "word,status,hint\namber,guess,\nmango,target,fruit\nlemon,"
        "guess,\npeach,target,fruit\ncrane,guess,heron\nwedge,,chock\n"
    )
    import_file(curator, rows)
    imported = Change.objects.get()
    act("promote", "lemon")
    edit_in_list(curator, "peach", hint="nectarine")
    edit_in_list(curator, "wedge", hint="shim")

    undo(curator, imported)

    now = {w.text: (w.status, w.hint) for w in Word.objects.all()}
    assert "amber" not in now and "mango" not in now
    assert [now[text] for text in ("lemon", "peach", "crane", "wedge")] == [
        ("target", ""),
        ("target", "nectarine"),
        ("target", "tall bird"),
        ("target", "shim"),
    ]
    undo(curator)
    assert (word("amber").status, word("mango").status) == ("guess", "target")


def test_commas_in_hints_do_not_outvote_the_delimiter(curator):
    import_file(curator, "amber;resin, jewel\nmango;fruit, peach\n")

    assert word("amber").hint == "resin, jewel"


def test_no_key_of_a_json_file_is_dropped_in_silence(curator):
    text = (
        '{"guessable": [{"word": "amber", "status": "hidden"},'
        ' {"word": "mango", "clue": "fruit"}], "\\ud800": 1}'
    )

    response = upload(curator, text)

    assert response.context["plan"].new[0].values == {"status": "hidden"}
    assert "ignored: clue, \\ud800" in response.text


@pytest.mark.parametrize("edits", [0, 1, 5])
def test_an_import_plans_outside_the_lock_and_again_if_the_bank_changed(
    curator, monkeypatch, edits
):
    url = upload(curator, "word,hint\namber,resin\ncrane,heron\n").redirect_chain[0][0]
    preview, outside, depths = importer.preview, len(connection.atomic_blocks), []

    def watched(*args, **options):
        depths.append(len(connection.atomic_blocks) - outside)
        plan = preview(*args, **options)
        if len(depths) <= edits and not depths[-1]:
            Word.objects.filter(text="crane").update(hint=f"bird {len(depths)}")
        return plan

    monkeypatch.setattr(importer, "preview", watched)
    curator.post(url)

    assert depths == {0: [0], 1: [0, 0], 5: [0, 0, 0, 1]}[edits] and word("crane").hint == "heron"
    undo(curator)
    assert word("crane").hint == (f"bird {min(edits, 3)}" if edits else "tall bird")
