"""Steps that many tests take: in the ORM, the API and the admin."""

from django.core.files.uploadedfile import SimpleUploadedFile

from curation.models import Change
from game.languages import LANGUAGES
from game.models import Word
from solver.ranking import jobs

TARGETS, OTHERS = "/admin/curation/target/", "/admin/curation/guessableword/"
SCHEDULE = "/admin/curation/scheduledday/"


def add_word(spelling, status="guess", language="en", **fields):
    return Word.objects.create(language=language, spelling=spelling, status=status, **fields)


def word(text):
    return Word.objects.get(text=text)


def post(client, path, **body):
    return client.post(path, body, content_type="application/json")


def rank(code="en"):
    return jobs.run_here(jobs.request(LANGUAGES[code]))


def notes(response):
    return " ".join(str(message) for message in response.context["messages"])


def listed(client, url):
    return [w.text for w in client.get(url).context["cl"].result_list]


def edit_in_list(client, text, shown=None, **values):
    """Saves one row of the list. `shown` is what the page held when it was loaded."""
    shown = shown or word(text)
    data = {"form-TOTAL_FORMS": 1, "form-INITIAL_FORMS": 1, "form-0-id": shown.pk, "_save": "Save"}
    for field in "status", "hint":
        data[f"initial-form-0-{field}"] = getattr(shown, field)
        data[f"form-0-{field}"] = values.get(field, getattr(shown, field))
    return client.post(TARGETS if shown.status == "target" else OTHERS, data, follow=True)


def undo(client, change=None):
    change = change or Change.objects.first()
    return client.post(f"/admin/curation/change/{change.pk}/change/", follow=True)


def upload(client, data, language="en", status="guess"):
    file = SimpleUploadedFile("words.txt", data.encode() if isinstance(data, str) else data)
    form = {"file": file, "language": language, "default_status": status}
    return client.post("/admin/import/", form, follow=True)


def import_file(client, data, language="en", status="guess", **options):
    preview = upload(client, data, language, status)
    return client.post(preview.redirect_chain[0][0], options, follow=True)
