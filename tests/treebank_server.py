"""A mirror of Universal Dependencies on loopback, so that no test needs the network."""

import io
import tarfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def archive(files, top="UD_Toy-Tiny-r2.16/"):
    """A .tar.gz of texts by name. A `TarInfo` in place of a text is added as it is."""
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as tar:
        for name, text in files.items():
            if isinstance(text, tarfile.TarInfo):
                text.name = top + name
                tar.addfile(text)
            else:
                member = tarfile.TarInfo(top + name)
                member.size = len(text.encode())
                tar.addfile(member, io.BytesIO(text.encode()))
    return data.getvalue()


class Mirror(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answers = {}
        self.requests = []

    def offer(self, name, body, status=200, length=None):
        """`length` is what the answer claims, or "" if it does not say."""
        length = len(body) if length is None else length
        self.answers[f"/UD_{name}/archive/refs/tags/r2.16.tar.gz"] = (status, length, body)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        status, length, body = self.server.answers.get(self.path, (404, 0, b""))
        self.send_response(status)
        if length != "":
            self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with Mirror() as mirror:
        threading.Thread(target=mirror.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield mirror
        finally:
            mirror.shutdown()
