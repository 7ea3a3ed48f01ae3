"""The lists that people really have, and what an import guesses and tells of them."""

import csv
import io

import openpyxl
import pytest
from django.utils import translation

from curation.models import Change
from curation.stats import overview
from game.models import Status
from game.wordfiles.reading import read
from game.wordfiles.rows import Instructions
from tests.languages import FIRST_BANKS
from tests.site.helpers import add_word, digest_on, export, import_file, notes, pin, upload, word

ONLY_WORDS = {
    "a history": "2026-03-01,amber\n2026-03-02,mango\n",
    "a history with weekdays": "Monday,1 March 2026,amber\nTuesday,2 March 2026,mango\n",
    "Excel’s first line": "sep=;\n2026-03-01;amber\n2026-03-02;mango\n",
    "numbered": "1,amber\n2,mango\n",
    "a header of its own": "No.,Day,Solution\n7,3/1/2026,AMBER\n8,3/2/2026,MANGO\n",
    "a header with a hash": "#,Word\n1,amber\n2,mango\n",
    "a playable header": "words,count\namber,50\nmango,40\n",
    "a foreign header": "Palabra;Frecuencia\namber;50\nmango;40\n",
    "counts and tags": "amber\t9000\tnoun\nmango\t800\tverb\n",
    "capital tags": "amber,NN\nmango,VBZ\n",
    "counts after spaces": "amber 9000\nmango 800\n",
    "counts before spaces": "   9000 amber\n    800 mango\n",
    "shares": "amber,1.2e-05\nmango,0.00001\n",
    "comments": "# Mine\n// and more\namber  # resin\n\nmango\n",
    "an array": 'export const WORDS: string[] = [\n  "amber", // resin\n  "mango",\n];\n',
    "a Python list": "['amber', 'mango']",
    "JSON keys": '{"amber": 0.5, "mango": 0.25}',
    "JSON pairs": '[["amber", 50], ["mango", 40]]',
    "another JSON list": '{"words": ["amber", "mango"]}',
}


def rows_of(data, code="en"):
    return read(data.encode() if isinstance(data, str) else data, FIRST_BANKS[code]).rows


@pytest.mark.parametrize("kind", ONLY_WORDS)
def test_the_words_are_found_and_nothing_else_is_guessed(kind):
    rows = rows_of(ONLY_WORDS[kind])

    assert [(row.word.lower(), *row[2:]) for row in rows] == [
        ("amber", None, None, None, None, None),
        ("mango", None, None, None, None, None),
    ]


@pytest.mark.parametrize(
    ("data", "hint", "rank"),
    [
        ("amber,fossil gum\nmango,tropical fruit\n", "fossil gum", None),
        ("amber,fossil gum,900\nmango,tropical fruit,1200\n", "fossil gum", "900"),
        ("amber,fossil gum,900\nmango,a fruit,80\nlemon,citrus,7\n", "fossil gum", None),
        ("1,amber,fossil gum\n2,mango,tropical fruit\n", "fossil gum", None),
        ("amber,target,no. 1,900\n", "no. 1", "900"),
        ('{"amber": "fossil gum"}', "fossil gum", None),
        ("word,hint\namber,gum # 1\n", "gum # 1", None),
    ],
)
def test_a_clear_hint_or_rank_needs_no_header(data, hint, rank):
    assert rows_of(data)[0][3:5] == (hint, rank)


@pytest.mark.parametrize("data", ["amber mango lemon\npeach\n", "amber,mango,lemon,peach"])
def test_several_words_to_a_line_are_all_read(data):
    assert [row.word for row in rows_of(data)] == ["amber", "mango", "lemon", "peach"]


def test_refusals_are_summed_by_cause(curator):
    rows = [f"{'я' * (n % 3 + 1)}\tconj\t{n}" for n in range(300)] + ["кинза\ts\t1", "c-3po\ts\t1"]

    response = upload(curator, "\n".join(rows), "ru")

    summed = [(cause, n, len(some)) for cause, n, some in response.context["plan"].by_cause()]
    assert summed == [("Another length", 300, 5), ("Not in the alphabet", 1, 1)]
    assert response.text.count("letters, not 5") == 5 and "кинза" in response.text


def test_repeats_that_agree_are_merged_and_counted(curator):
    response = upload(curator, "# мои\nведро\nвёдро\nкинза\nКИНЗА\n", "ru")

    assert str(response.context["plan"]) == "2 new, 0 changed, 0 unchanged, 0 refused"
    assert "Repeats merged: 2" in response.text and "Comment lines skipped: 1" in response.text


def test_an_unclosed_quote_costs_only_its_own_line():
    rows = rows_of('word,hint,note\namber,"gum\nmango,"a, b"\nlemon,sour,"two\nlines"\npeach,"x\n')

    assert [(row.where, row.word, bool(row.problem)) for row in rows] == [
        ("Line 2", "amber", True),
        ("Line 3", "mango", False),
        ("Line 4", "lemon", False),
        ("Line 6", "peach", True),
    ]


def test_errors_and_formulas_are_refused_by_cell_and_hidden_sheets_are_not_read():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in ["word", "hint"], ["crane", "#N/A"], ["wedge", "=A1"], ["style", "mode", "#REF!"]:
        book.active.append(row)
    book.active["C1"] = "note"
    hidden = book.create_sheet()
    hidden["AB1"], hidden.sheet_state = "far", "hidden"
    book.save(file)

    first, second, third = (row.problem for row in rows_of(file.getvalue()))

    assert "B2 holds the error #N/A" in first and "B3 holds a formula" in second and not third
    assert "Cell B2" in rows_of("слово;подсказка\nлампа;#ЗНАЧ!\n", "ru")[0].problem


def test_the_preview_names_an_encoding_that_is_not_utf_8(curator):
    stray = "word,hint\nlatte,café drink\nmocha,a ".encode() + b"\x92s blend\n"

    assert "taken to be WINDOWS-1252" in upload(curator, stray).text
    assert "Its encoding is UTF-8" in upload(curator, "amber\n").text


def test_a_hint_may_hold_joined_emoji_but_no_control_character(curator):
    import_file(curator, "word,hint\ncrane,👩‍🌾 bird\nwedge,door\u202estop\n", skip_bad="on")

    assert (word("crane").hint, word("wedge").hint) == ("👩‍🌾 bird", "doorstop")


@pytest.mark.parametrize(
    ("data", "question"),
    [
        ("amber,resin\nmango,fruit\n", "Columns 1 and 2 hold the same kind"),
        ("word,hint,hint\namber,a,b\n", "Columns 2 and 3 hold the same kind"),
    ],
)
def test_unclear_columns_are_asked_about(curator, data, question):
    response = upload(curator, data)

    assert question in response.text and "plan" not in response.context
    import_file(curator, data, choices="column=word&column=hint")
    assert word("amber").hint in data.split("amber,")[1]


def test_near_misses_of_statuses_do_not_become_hints(curator):
    plan = upload(curator, "amber,hide\nslate,reject\n").context["plan"]

    assert [cause for cause, *_ in plan.by_cause()] == ["An unknown status"] and not plan.new


def test_the_preview_leads_with_what_would_be_lost(curator):
    add_word("blank", "target")
    pin(curator, "2026-06-11", "style")
    rows = "word,status,hint\ncrane,,\nwedge,,chock\nblank,,empty\nxylol,guess,\n"
    rows += "style,hidden,fashion\n"

    page = curator.get(upload(curator, rows, follow=False).url + "?clear=on").text

    parts = "would come back", "cleared", "overwritten", "filled in", "lose their days: 1"
    assert [page.index(part) for part in parts] == sorted(map(page.index, parts))


def test_an_old_export_revives_a_word_only_with_its_own_consent(curator, act):
    old = export(curator)
    act("reject", "crane")

    assert "Left hidden or rejected: 1" in notes(import_file(curator, old))
    assert word("crane").status == "rejected"
    import_file(curator, old, revive="on")
    assert export(curator) == old


def test_a_list_of_known_words_can_be_given_a_status(curator):
    assert "keep another status: 2" in upload(curator, "crane\nslate\n", status="rejected").text

    import_file(curator, "crane\nslate\n", choices="status=rejected&known=on")

    assert word("crane").status == word("slate").status == "rejected"


def test_an_import_does_only_what_it_showed_and_only_once(curator, act):
    response = upload(curator, "word,status\nslate,target\namber,\n")
    url, shown = response.redirect_chain[0][0], digest_on(response)
    act("hide", "slate")

    assert "the bank has changed" in notes(curator.post(url, shown, follow=True))
    shown = digest_on(curator.get(url))
    told = [notes(curator.post(url, shown, follow=True)) for _ in range(2)]
    assert told[0] == told[1] and "1 new" in told[0] and Change.objects.count() == 2


@pytest.mark.parametrize(
    "data",
    [
        "word\thint\nfirst\t# one\ncrane\ta bird\n",
        "hint,word\n# one,first\na bird,crane\n",
        "# Mine\nword,hint\nfirst,# one\n# and more, later\ncrane,a bird\n",
    ],
)
def test_under_a_header_a_cell_is_a_cell(data):
    assert [(row.word, row.hint) for row in rows_of(data)] == [
        ("first", "# one"),
        ("crane", "a bird"),
    ]


def test_hints_after_a_dash_or_a_colon_are_read():
    data = "crane - tall, wading bird\nabbey = home of monks\nmaple: tree that gives syrup\n"

    assert [(row.word, row.hint) for row in rows_of(data)] == [
        ("crane", "tall, wading bird"),
        ("abbey", "home of monks"),
        ("maple", "tree that gives syrup"),
    ]


def test_a_first_row_that_looks_like_a_header_can_be_said_to_be_none(curator):
    data = "front,back\namber,fossil gum\nabbey,home of monks\n"
    assert upload(curator, data).context["layout"].start == 2

    import_file(curator, data, choices="start=1")

    assert (word("front").hint, word("amber").hint) == ("back", "fossil gum")


def test_a_first_row_that_looks_like_a_word_can_be_said_to_be_a_header(curator):
    import_file(curator, "Birds\namber\n", choices="start=2")

    assert [entry.key for entry in Change.objects.get().entries.all()] == ["amber"]


@pytest.mark.parametrize("header", ["слово,статус\n", ""])
@pytest.mark.parametrize("status", Status)
def test_the_statuses_that_the_russian_desk_shows_are_read(status, header):
    with translation.override("ru"):
        data = f"{header}книга,{status.label}\nмечта,{overview.LABELS[status]}\n"

    assert [row.status for row in rows_of(data, "ru")] == [status, status]


def workbook(rows, change=lambda sheet: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(file)
    return file.getvalue()


def test_merged_cells_and_a_row_of_formulas_are_named():
    def merge(sheet):
        sheet.merge_cells("A1:B1")
        sheet.merge_cells("B3:B4")

    rows = [["Birds"], ["word", "hint"], ["crane", "a bird"], ["heron"], ['=LOWER("ABBEY")']]

    first, second, third = (row.problem for row in rows_of(workbook(rows, merge)))

    assert not first and "B4 is merged" in second and "A5 holds a formula" in third


@pytest.mark.parametrize(
    ("days", "form", "cause"), [(1e10, "[h]:mm", "far out of range"), (-1e20, "d/m/y", "damaged")]
)
def test_a_date_far_out_of_range_gets_one_line(curator, days, form, cause):
    data = workbook([["amber", days]], lambda sheet: setattr(sheet["B1"], "number_format", form))

    assert cause in upload(curator, data).context["form"].errors["file"][0]


def test_a_demotion_survives_json(curator, act):
    act("demote", "crane")
    exported = curator.get("/admin/export/en.json").content
    act("promote", "crane")

    import_file(curator, exported)

    assert (word("crane").status, word("crane").hint) == ("guess", "tall bird")


@pytest.mark.parametrize("hint", ["a;=1+1", 'a;"=1', "a; +1;@b", "a;'=1", "-;-"])
def test_an_exported_hint_starts_no_formula_where_semicolons_separate(curator, hint):
    add_word("amber", "target", hint=hint)

    cells = [
        cell for row in csv.reader(export(curator).splitlines(), delimiter=";") for cell in row
    ]

    assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))]
    for form in "csv", "xlsx":
        assert rows_of(curator.get(f"/admin/export/en.{form}").content)[0].hint == hint


def test_a_refused_row_costs_no_pin(curator):
    pin(curator, "2026-06-11", "style")

    plan = upload(curator, "word,status,hint\nstyle,guess,in style\n").context["plan"]

    assert plan.refused and not plan.pins_lost


@pytest.mark.parametrize("remark", ["# my list, draft", "sep=,"])
def test_with_no_header_a_remark_is_no_row_wherever_the_words_are(remark):
    data = f"{remark}\n1,robin\n2,heron\n".encode()

    rows = read(data, FIRST_BANKS["en"], Instructions(("-", "word"))).rows

    assert [row.word for row in rows] == ["robin", "heron"]
