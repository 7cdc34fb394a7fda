"""Replies on a bare socket, as the server gathers its writes."""

import socket
from urllib.parse import urlsplit


def exchange(sayso, *requests):
    """Everything that the server sends until it closes the connection."""
    with socket.create_connection(("127.0.0.1", urlsplit(sayso.url).port), timeout=30) as connection:
        connection.sendall(b"".join(requests))
        return connection.makefile("rb").read()


def test_replies_come_whole_and_in_order_before_the_connection_closes(sayso):
    head = b" HTTP/1.1\r\nhost: localhost\r\n"
    small, large = (
        b"GET /healthz" + head + b"\r\n",
        b"GET /openapi.json" + head + b"connection: close\r\n\r\n",
    )
    replies = exchange(sayso, small, large).split(b"HTTP/1.1 200 OK\r\n")[1:]
    bodies = [reply.partition(b"\r\n\r\n")[2] for reply in replies]
    assert bodies == [sayso.nobody.get(path).content for path in ("/healthz", "/openapi.json")]


def test_a_request_that_is_not_http_is_told_so(sayso):
    assert exchange(sayso, b"hello\r\n\r\n").startswith(b"HTTP/1.1 400")
