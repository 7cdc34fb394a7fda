"""Handles the signals that tell a program to stop, so that it can withdraw its question first."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def on_stop(handler: Callable[[], object]) -> Iterator[None]:
    """Call `handler` on SIGINT, on SIGTERM, and on SIGHUP unless `nohup` has it ignored."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    if threading.current_thread() is not threading.main_thread():  # only the main thread gets signals
        numbers = []
    earlier = {number: signal.signal(number, lambda *_: handler()) for number in numbers}
    try:
        yield
    finally:
        for number, original in earlier.items():
            signal.signal(number, original)
