"""The network between Sayso and a test's own database, with the ways in which a network fails."""

import socket
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit

from tests.support.waiting import free_socket


class Cable:
    def __init__(self, database_url, delay=0):
        """`delay` is in seconds, each way."""
        self._delay = delay
        self._port = urlsplit(database_url).port
        self._listener = free_socket()
        self._sockets = []
        self._plugged = threading.Event()
        self._plugged.set()
        self.url = database_url.replace(f":{self._port}/", f":{self._listener.getsockname()[1]}/")
        self.snaps_after = None  # bytes: the database gets them, and their sender hears no more

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.plug_in()
        for each in [self._listener, *self._sockets]:
            _hang_up(each)
            each.close()

    def unplug(self):
        """Nothing arrives, and neither end is told."""
        self._plugged.clear()

    def plug_in(self):
        self._plugged.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                self._sockets.append(near)
                far = socket.create_connection(("127.0.0.1", self._port))
                self._sockets.append(far)
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                self._plugged.wait()
                time.sleep(self._delay)
                if self.snaps_after and self.snaps_after in data:
                    self.snaps_after = None
                    _hang_up(source)
                sink.sendall(data)
        self._plugged.wait()
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
