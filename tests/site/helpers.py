"""Steps that many tests take: in the ORM, the API and the admin."""

import re

from django.core.files.uploadedfile import SimpleUploadedFile

from curation.models import Change
from game.models import Bank, Word
from solver.ranking import jobs

TARGETS, OTHERS = "/admin/curation/target/", "/admin/curation/guessableword/"
SCHEDULE = "/admin/curation/scheduledday/"
BANKS = "/admin/game/bank/"


def add_word(spelling, status="guess", language="en", **fields):
    return Word.objects.create(language=language, spelling=spelling, status=status, **fields)


def word(text):
    return Word.objects.get(text=text)


def post(client, path, **body):
    return client.post(path, body, content_type="application/json")


def rank(code="en"):
    return jobs.run_here(jobs.request(Bank.objects.configs()[code]))


def notes(response):
    return " ".join(str(message) for message in response.context["messages"])


def listed(client, url):
    return [w.text for w in client.get(url).context["cl"].result_list]


def rows_sent(shown, **values):
    """A row's inputs. `shown` is the word as the page had it when it was loaded."""
    data = {"_save": "Save"}
    for field in "status", "hint":
        data[f"initial-{shown.pk}-{field}"] = getattr(shown, field)
        data[f"{shown.pk}-{field}"] = values.get(field, getattr(shown, field))
    return data


def edit_in_list(client, text, shown=None, **values):
    return client.post(TARGETS, rows_sent(shown or word(text), **values), follow=True)


def pin(client, day, text, sure=False, language="en", **fields):
    url, data = f"{SCHEDULE}?language={language}", {"date": day, "word": text, **fields}
    response = client.post(url, data, follow=True)
    if sure and (digest := (response.context or {}).get("digest")):
        return client.post(url, data | {"shown": digest}, follow=True)
    return response


def open_day(client, day):
    """Returns what saves its form, as it was when it was opened."""
    url = f"{SCHEDULE}?edit={day}"
    form = client.get(url).context["form"]
    return lambda **changes: client.post(url, shown_in(form, **changes), follow=True)


def redraw(client, day, page=None):
    """Presses that day's Redraw or Unpin."""
    rows = (page or client.get(SCHEDULE)).context["page"].rows
    shown = next((row.digest for row in rows if str(row.date) == str(day)), "")
    return client.post(SCHEDULE, {"redraw": day, "shown": shown}, follow=True)


def digest_on(response):
    return {"shown": "".join(re.findall(r'name="shown" value="(\w+)"', response.text))}


def export(client, code="en"):
    return client.get(f"/admin/export/{code}.csv").text


def undo(client, change=None):
    change = change or Change.objects.first()
    url = f"/admin/curation/change/{change.pk}/change/?undo"
    return client.post(url, digest_on(client.get(url)), follow=True)


def upload(client, data, language="en", status="guess", follow=True):
    file = SimpleUploadedFile("words.txt", data.encode() if isinstance(data, str) else data)
    form = {"file": file, "language": language, "default_status": status}
    return client.post("/admin/import/", form, follow=follow)


def import_file(client, data, language="en", status="guess", choices="", **options):
    url = upload(client, data, language, status, follow=False).url + f"?{choices}"
    return client.post(url, digest_on(client.get(url)) | options, follow=True)


def shown_in(form, **changes):
    """What a browser would send for a form."""
    shown = {
        field.html_initial_name: form.data.get(
            field.html_initial_name, field.field.hidden_widget().format_value(field.value())
        )
        for field in form
        if field.field.show_hidden_initial
    }
    values = {field.html_name: field.value() for field in form} | changes
    sent = {name: value for name, value in values.items() if value is not False} | shown
    return {name: "" if value is None else value for name, value in sent.items()}


def propose_bank(client, code, targets, guesses="", like="", dictionary="", **fields):
    def file(data):
        data = "\n".join(data) if isinstance(data, list) else data
        return SimpleUploadedFile("words.txt", data.encode() if isinstance(data, str) else data)

    files = {"targets": file(targets)} | ({"guesses": file(guesses)} if guesses else {})
    language = f"like:{like}" if like else f"dictionary:{dictionary}" if dictionary else "another"
    form = {"code": code, "name": code.title(), "language": language, **files}
    form |= {"guessable": "file" if guesses else "list"} | fields
    return client.post("/admin/new-bank/", form, follow=True)


def confirm_bank(client, preview, **changes):
    data = shown_in(preview.context["form"], make="", **digest_on(preview), **changes)
    chosen = dict(preview.wsgi_request.GET.lists())  # which the page's other controls hold
    return client.post(preview.wsgi_request.get_full_path(), chosen | data, follow=True)


def make_bank(client, code, targets, guesses="", **fields):
    return confirm_bank(client, propose_bank(client, code, targets, guesses, **fields))


def open_form(client, url):
    """Returns what saves it, as it was when it was opened."""
    page = client.get(url, follow=True)
    form, path = page.context["adminform"].form, page.wsgi_request.path
    return lambda **changes: client.post(path, shown_in(form, **changes), follow=True)


def edit_bank(client, code, **changes):
    return open_form(client, f"/admin/game/bank/{code}/change/")(**changes)


def edit_site(client, **changes):
    return open_form(client, "/admin/game/site/1/change/")(**changes)


def open_bank_list(client):
    formset = client.get(BANKS).context["cl"].formset

    def save(**changes):
        """By code, the values to change."""
        data = shown_in(formset.management_form, _save="")
        for form in formset:
            own = changes.get(form.instance.pk, {})
            data |= shown_in(form, **{form.add_prefix(name): v for name, v in own.items()})
        return client.post(BANKS, data, follow=True)

    return save
