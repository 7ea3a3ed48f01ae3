"""Vocabulary lists as teachers keep them, read by the one reader behind every door."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from game.banks import languages
from game.models import Word
from game.wordfiles.headwords import headword
from game.wordfiles.reading import read
from game.wordfiles.table_rows import UnclearColumns
from game.wordfiles.text import WordFileError
from solver.engine import word_lists
from tests.site.helpers import confirm_bank, import_file, make_bank, propose_bank, upload
from tests.site.test_real_lists import workbook

LESSON = [
    ("die Schule, -n", "school"),
    ("der Käfer, -", "beetle"),
    ("die Antwort, -en", "answer"),
    ("die Wolke, -n", "cloud"),
    ("sich freuen", "to be glad"),
    ("süß", "sweet"),
    ("grüßen", "greet"),
    ("müde", "tired"),
    ("das Pferd, -e", "horse"),
]
ANSWERS = {
    "käfer": ("der Käfer, -", "beetle"),
    "wolke": ("die Wolke, -n", "cloud"),
    "pferd": ("das Pferd, -e", "horse"),
}


def lines(template, top="", end="\n"):
    return top + "".join(template.format(*row) + end for row in LESSON)


def ods(rows):
    def row(cells):
        text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        return f"<table:table-row>{''.join(map(text.format, cells))}</table:table-row>"

    names = "office", "table", "text"
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in names)
    table = f'<table:table table:name="A">{"".join(map(row, rows))}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml", f"<office:document-content {spaces}>{body}</office:document-content>"
        )
    return out.getvalue()


SEMICOLONS = lines("{};{}", "Wort;Hinweis\n")
SAVED_AS = {
    "semicolons": SEMICOLONS,
    "Windows": SEMICOLONS.replace("\n", "\r\n").encode("cp1252"),
    "Mac": SEMICOLONS.replace("\n", "\r").encode("mac-roman"),
    "UTF-16 with tabs": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "commas": lines('"{}",{}', "Wort,Hinweis\n"),
    "stray spaces and blank rows": lines(" {} ; {} \n;", "\n Wort ; Hinweis \n"),
    "hard spaces": SEMICOLONS.replace(" ", "\xa0"),
    "titles": "Vokabeln\nKlasse 5b;Herbst 2026\n\n" + SEMICOLONS,
    "a title and no headings": lines("{}\t{}", "Vokabeln\n"),
    "the headings again": SEMICOLONS.replace("sich", "Wort;Hinweis\nLektion 2\nsich"),
    "languages as headings": lines("3;{1};{0};nicht so schwer", "Woche;English;German;Notizen\n"),
    "a language that the site does not know": lines("{};{}", "Deutsch;Dansk\n"),
    "cards turned round": lines("{1}\t{0}", "Front\tBack\n"),
    "no headings": lines("{}\t{}"),
    "no headings, English first": lines("{1};{0}"),
    "typed with dashes": lines("- {} – {}"),
    "typed with dashes in Windows": lines("{} – {}").encode("cp1252"),
    "a title as wide as the list": lines("{};{}", "Vokabeln;Lektion 3\n"),
    "a remark with a comma": lines("{};{}", "# Week 3; vocabulary\n"),
    "typed with numbers": lines("1. {} = {}"),
    "pasted from a word processor": lines("•\t{}\xa0: {}", "Verbs:\n"),
    "Quizlet on one line": lines("{}\t{}", end=";"),
    "Anki": lines(
        "My deck\t<b>{}</b>&nbsp;\t<div>{}</div>[sound:a.mp3]\tunit one",
        "#separator:Tab\n#html:true\n#deck column:1\n#tags column:4\n",
    ),
    "xlsx": workbook([["Year 7"], [], ["German", "English"], *LESSON]),
    "ODS": ods([("Wort", "Hinweis"), *LESSON]),
    "JSON pairs": json.dumps(LESSON),
    "JSON with words as keys": json.dumps(dict(LESSON)),
    "a title in brackets": "[Unit 3]\n" + SEMICOLONS,
    "a declared separator": "sep=;\n" + SEMICOLONS,
}


def stored(code):
    words = Word.objects.filter(language=code).targets()
    return {word.spelling: (word.entry, word.hint) for word in words}


def read_as(code, data):
    data = data.encode() if isinstance(data, str) else data
    return read(data, languages.get(code).config)


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_lesson_makes_a_bank_and_adds_to_one_however_it_is_saved(owner, form):
    make_bank(owner, "new", SAVED_AS[form], dictionary="de")
    make_bank(owner, "old", ["Stuhl"], dictionary="de")
    import_file(owner, SAVED_AS[form], "old", "target", skip_bad="on")

    assert stored("new") == ANSWERS
    assert stored("old") == ANSWERS | {"stuhl": ("", "")}


@pytest.mark.parametrize("form", ["Windows", "titles", "no headings, English first", "ODS"])
def test_both_commands_read_it_with_no_option(command, form):
    data = SAVED_AS[form]
    Path("list").write_bytes(data.encode() if isinstance(data, str) else data)
    making = "add_bank klasse --name Klasse --dictionary de --targets list"

    dry, made = command(f"{making} --dry-run"), command(making)
    again = command("import_words list --language klasse --skip-bad")

    assert "new käfer: hint='beetle', entry='der Käfer, -'" in dry.output.replace(
        "status='target', ", ""
    )
    assert "3 answers and 0 other words; entries set aside: 6" in made.messages
    assert stored("klasse") == ANSWERS and "0 new, 0 changed, 3 unchanged" in again.messages


@pytest.mark.parametrize(
    ("code", "entry", "word"),
    [
        ("de", "r Stuhl", "Stuhl"),
        ("de", "das Pferd (-e)", "Pferd"),
        ("de", "der Tisch -e", "Tisch"),
        ("de", "Wolke {f}", "Wolke"),
        ("de", "hallo!", "hallo"),
        ("de", "Guten Tag", "Guten Tag"),
        ("es", "el/la chico/a", "chico"),
        ("es", "¿quién?", "quién"),
        ("fr", "l’école (f)", "école"),
        ("fr", "plage n.f.", "plage"),
        ("fr", "lapin", "lapin"),
        ("en", "(to) learn", "learn"),
        ("ru", "кни́га ж.", "книга"),
        ("pl", "szafa [f]", "szafa"),
    ],
)
def test_an_entry_is_cut_down_to_its_headword(code, entry, word):
    assert headword(entry, code) == word


def test_no_row_vanishes_above_one_that_looks_like_headings():
    rows = read_as("de", "Schule\tschool\nFrage\tquestion\nBedeutung\tmeaning\nTisch\ttable\n").rows

    assert [row.word for row in rows] == ["Schule", "Frage", "Bedeutung", "Tisch"]


def test_headings_choose_among_several_columns_of_words():
    file = read_as("de", "Wort;Artikel;Plural;Englisch\nApfel;der;Äpfel;apple\n")

    assert [(row.word, row.hint) for row in file.rows] == [("Apfel", "apple")]


def test_words_that_both_languages_have_do_not_hide_which_column_is_which():
    file = read_as("es", "color\tel color\nhotel\tel hotel\nwater\tel agua\nbeach\tla playa\n")

    assert [row.word for row in file.rows] == ["color", "hotel", "agua", "playa"]


@pytest.mark.parametrize(
    "data",
    [
        "Word,Translation\napple,Apfel\nhorse,Pferd\n",
        "Tisch,table,tabla\nStuhl,chair,silla\nWolke,cloud,nubes\n",
        "Notes,Term\nApfel,apple\nPferd,horse\n",
        "der Hund,dog\ndie Maus,rat\n",
    ],
)
def test_where_it_cannot_know_it_asks(data):
    with pytest.raises(UnclearColumns):
        read_as("de", data)


def test_a_lesson_with_no_word_of_five_letters_is_no_game_of_its_translations(owner):
    preview = propose_bank(owner, "klasse", "der Hund,hound\ndie Maus,mouse\n", dictionary="de")

    assert not preview.context["answers"] and len(preview.context["plan"].set_aside) == 2
    assert "None of the answers" in confirm_bank(owner, preview).text


@pytest.mark.parametrize(
    ("code", "data", "first"),
    [
        ("de", "Woche;week\nMonat;month\nAbend;evening\n", ("Woche", "week")),
        ("de", "der Apfel, Äpfel - apple\ndas Pferd, Pferde - horse\n", ("Apfel", "apple")),
        ("de", "Word;German\ntable;Tisch\nchair;Stuhl\n", ("Tisch", "table")),
        ("de", "#html:false\n#guid column:1\n#a%b\tTisch\ttable\n", ("Tisch", "table")),
        ("en", "Word,English definition\ncrane,tall bird\n", ("crane", "tall bird")),
        ("de", '{"Essen": "food", "essen": "eat"}', ("Essen", "food")),
        ("tr", '{"KADIN": "woman", "İNSAN": "human"}', ("KADIN", "woman")),
        ("tr", "KELİME;TÜR;ANLAMI\nkadın;isim;woman\n", ("kadın", "woman")),
        ("sv", "gåvor;gifts\nbåtar;boats\n".encode("mac-roman"), ("gåvor", "gifts")),
        ("fr", "Œuvre;work – art\nécole;school\n".encode("cp1252"), ("Œuvre", "work – art")),
        ("en", "crane # seen in class, week two\nslate\nhouse\n", ("crane", None)),
        ("de", "Unit # 3;Tisch;table\nUnit # 3;Stuhl;chair\n", ("Tisch", "table")),
        ("de", "sep=tab\nTisch\ttable\nStuhl\tchair\n", ("Tisch", "table")),
        ("en", 'const WORDS = ["", "slate", "house"];', ("slate", None)),
        ("en", "Word,English\ncrane,hoist\n", ("crane", "hoist")),
        ("en", "apple, red fruit\ngrape\nmango\npeach\n", ("apple", "red fruit")),
        ("en", "apple, a fruit: red\ngrape, small: round\n", ("apple", "a fruit: red")),
        ("en", "apple - fruit; red\ngrape - small; round\n", ("apple", "fruit; red")),
    ],
)
def test_the_first_row_is_read_whole(code, data, first):
    row = read_as(code, data).rows[0]

    assert (row.word, row.hint) == first


def test_a_hint_that_looks_like_code_is_a_hint():
    rows = read_as("en", "equal;x = y (in maths)\ncrane;tall bird\n").rows

    assert [row.hint for row in rows] == ["x = y (in maths)", "tall bird"]


def test_a_truth_value_is_named_and_is_no_answer(owner):
    make_bank(owner, "clase", ["perro"], dictionary="es")

    plan = upload(owner, workbook([["playa"], [False]]), "clase").context["plan"]

    assert "Cell A2 holds a true or false value" in plan.refused[0][1] and len(plan.new) == 1


def test_a_title_and_headings_are_skipped_in_a_language_that_the_site_does_not_know(owner):
    top = [["Year 7 vocabulary"], [], ["No.", "Latin", "Part of speech", "English"]]
    rows = [
        [1, "terra", "noun", "earth"],
        [2, "rex", "noun", "king"],
        [3, "equus", "noun", "horse"],
    ]

    make_bank(owner, "la", workbook(top + rows))

    assert stored("la") == {"terra": ("", "earth"), "equus": ("", "horse")}


def test_the_engine_reads_a_table_in_any_alphabet(tmp_path):
    (tmp_path / "greek").write_text("λόγος,word\nκαφές,coffee\n", "utf-8")

    assert word_lists.read(tmp_path / "greek", ("target",)) == ["λόγος", "καφές"]


@pytest.mark.parametrize(("code", "word"), [("fr", "sœur"), ("ru", "шко́ла")])
@pytest.mark.parametrize("save", ["\n".join, json.dumps])
def test_a_dictionary_of_guesses_keeps_every_word_that_fills_five_tiles(code, word, save):
    data = save(["ab"] * 60 + [word]).encode()

    rows = read(data, languages.get(code).config, sift=True).rows

    assert rows[-1].word == word.replace("\u0301", "")


def test_a_status_in_json_is_read_in_any_case():
    rows = read_as("en", '[{"Word": "crane", "Status": "Target"}]').rows

    assert [(row.word, row.status) for row in rows] == [("crane", "target")]


def test_json_with_a_comment_is_refused_and_not_read_as_a_table():
    with pytest.raises(WordFileError, match="Line 2 is not valid JSON"):
        read_as("en", '[\n // answers\n "crane", "house",\n "slate", "mouse"\n]')
