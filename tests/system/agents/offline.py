"""Runs a program in a network namespace of its own, where it can reach only a few loopback ports."""

import contextlib
import fcntl
import os
import socket
import struct
import subprocess
import sys
import threading

_UNSHARE = ["unshare", "--map-root-user", "--net"]
_SET_INTERFACE_FLAGS, _UP = 0x8914, 1


def is_possible():
    return (
        sys.platform == "linux" and subprocess.run([*_UNSHARE, "true"], capture_output=True).returncode == 0
    )


@contextlib.contextmanager
def started(command, ports, **options):
    """The process. It listens on `ports` in the namespace and hands the sockets out, to be served here."""
    ours, theirs = socket.socketpair()
    launcher = [*_UNSHARE, sys.executable, "-I", __file__, str(theirs.fileno()), ",".join(map(str, ports))]
    with ours, subprocess.Popen([*launcher, *command], pass_fds=[theirs.fileno()], **options) as process:
        theirs.close()
        listeners = [socket.socket(fileno=fd) for fd in socket.recv_fds(ours, 1, len(ports))[1]]
        for listener in listeners:
            _in_background(_forward, listener)
        try:
            yield process
        finally:
            process.kill()
            for listener in listeners:
                listener.shutdown(socket.SHUT_RDWR)


def _in_background(work, *arguments):
    def run():
        with contextlib.suppress(OSError):  # one side has gone
            work(*arguments)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return thread


def _forward(listener):
    with listener:
        while True:
            _in_background(_join, listener.accept()[0], listener.getsockname())


def _join(inside, address):
    with inside, socket.create_connection(address) as outside:
        for thread in [_in_background(_copy, inside, outside), _in_background(_copy, outside, inside)]:
            thread.join()


def _copy(source, target):
    try:
        while data := source.recv(65536):
            target.sendall(data)
    finally:
        target.shutdown(socket.SHUT_WR)


def _launch(fd, ports, *command):
    with socket.socket(fileno=int(fd)) as parent:
        with socket.socket() as handle:
            fcntl.ioctl(handle, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _UP))
        listeners = [socket.create_server(("127.0.0.1", int(port))) for port in ports.split(",")]
        socket.send_fds(parent, [b"."], [listener.fileno() for listener in listeners])
    os.execvp(command[0], command)


if __name__ == "__main__":
    _launch(*sys.argv[1:])
