"""A stdio server that the test plays: it joins its standard streams to a socket on the given port."""

import os
import socket
import sys
import threading

test = socket.create_connection(("127.0.0.1", int(sys.argv[1])))


def to_test():
    while chunk := os.read(0, 65_536):
        test.sendall(chunk)
    test.shutdown(socket.SHUT_WR)


threading.Thread(target=to_test, daemon=True).start()
while chunk := test.recv(65_536):
    sys.stdout.buffer.write(chunk)
    sys.stdout.buffer.flush()
os._exit(7)
