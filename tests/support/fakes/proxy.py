"""What stands between a client and Sayso, and can read, change or hold back what passes."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote


class Proxy:
    def __init__(self, sayso, tls=None):
        self.seen = []  # each request as text
        self.on_wake = lambda wake: wake  # what to send on in place of a wake
        self.is_cut = False  # no reply gets through, as when a network is down
        self.dropped = []  # the path of each request that went unanswered
        proxy = self

        class Handler(BaseHTTPRequestHandler):
            def forward(self):
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                proxy.seen.append(f"{unquote(self.path)}\n{self.headers}\n{body.decode()}")
                reply = (
                    None
                    if proxy.is_cut
                    else sayso.nobody.request(
                        self.command, self.path, content=body, headers=dict(self.headers)
                    )
                )
                if reply is None or proxy.is_cut:
                    proxy.dropped.append(self.path)
                    return
                content = proxy.on_wake(reply.json()) if "wake_id" in reply.json() else reply.json()
                with suppress(ConnectionError):
                    self.send_response_only(reply.status_code)
                    self.end_headers()
                    self.wfile.write(json.dumps(content).encode())

            do_GET = do_POST = forward  # noqa: N815

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
