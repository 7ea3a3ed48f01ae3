"""Another site's page, with a bank's game in a frame."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.sites import Site


@contextmanager
def course_page(prepared, folder):
    """Yields its address. The framed bank's only answer is ROBIN."""
    with Site(folder, copy_of=prepared) as site:
        site.add_bank("birds", ["robin"], "--like", "en", "--embeddable")
        site.serve()
        (folder / "course").mkdir()
        frame = f'<iframe src="{site.url}/birds/" width="420" height="680"></iframe>'
        (folder / "course/index.html").write_text(f"<!doctype html><title>5b</title>{frame}")
        handler = partial(SimpleHTTPRequestHandler, directory=folder / "course")
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield f"http://localhost:{server.server_port}/"  # another site than 127.0.0.1
            finally:
                server.shutdown()
