"""Static files: hashed, compressed, and collected again only when they change."""

import hashlib
import shutil

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

# No page uses these, and hashing and compressing them would slow the first start.
UNUSED = ["rest_framework", "select2", "gis", "xregexp.js", "jquery.js"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Hashes the names in ES imports too. Django skips an import that has no semicolon.
    support_js_module_import_aggregation = True
    max_post_process_passes = 12  # one for each level of imports


def collect() -> None:
    digest = hashlib.sha256()
    files = [file for finder in get_finders() for file in finder.list(UNUSED)]
    for path, storage in sorted(files, key=lambda file: file[0]):
        with storage.open(path) as file:
            digest.update(path.encode() + file.read())
    stamp = settings.STATIC_ROOT / "collected"
    manifest = settings.STATIC_ROOT / "staticfiles.json"

    def expected() -> bytes:
        return hashlib.sha256(digest.digest() + manifest.read_bytes()).hexdigest().encode()

    if not (stamp.exists() and manifest.exists() and stamp.read_bytes() == expected()):
        # Cleared first, because collectstatic would keep a file that a kill left half-written.
        shutil.rmtree(settings.STATIC_ROOT, ignore_errors=True)
        call_command("collectstatic", interactive=False, ignore_patterns=UNUSED, verbosity=0)
        stamp.write_bytes(expected())
