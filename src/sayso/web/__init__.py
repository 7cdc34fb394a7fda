"""The web page: sign-in, the inbox, a wake, the agents, the history and the settings. It only translates."""

from functools import partial

from starlette.routing import BaseRoute, Mount, Router
from starlette.staticfiles import StaticFiles

from sayso.relay import Relay
from sayso.web import agents, history, inbox, live, ringing, settings, sign_in, wake
from sayso.web.rendering import STATIC
from sayso.web.request import route


def routes(relay: Relay) -> list[BaseRoute]:
    """Each page is also under `/s/PAGE_KEY`, where someone who is signed in opens it."""
    pages = [
        route(relay, "/", get=inbox.show),
        route(relay, "/quiet", post=inbox.change),
        route(relay, "/live", get=live.of_inbox),
        route(relay, "/count", get=live.count),
        route(relay, "/worker.js", get=ringing.worker),
        route(relay, "/subscription", post=ringing.renew),
        route(relay, "/notification/{link}", get=ringing.open_wake),
        route(relay, "/test-question", post=inbox.ask_a_test_question),
        route(relay, "/sign-in", get=sign_in.ask_for_key, post=sign_in.with_key),
        route(relay, "/sign-in/{code}", get=sign_in.offer, post=sign_in.with_link),
        route(relay, "/sign-out", post=sign_in.sign_out),
        route(relay, "/wakes/{wake_id}", get=wake.show, post=wake.act),
        route(relay, "/wakes/{wake_id}/draft", post=wake.show),
        route(relay, "/wakes/{wake_id}/live", get=live.of_wake),
        route(relay, "/wakes/{wake_id}/picture", get=wake.picture),
        route(relay, "/answer/{link}", get=wake.show, post=wake.act),
        route(relay, "/answer/{link}/draft", post=wake.show),
        route(relay, "/answer/{link}/live", get=live.of_wake),
        route(relay, "/answer/{link}/picture", get=wake.picture),
        route(relay, "/agents", get=agents.show, post=agents.change),
        route(relay, "/history", get=history.show),
        route(relay, "/history.csv", get=partial(history.download, suffix="csv")),
        route(relay, "/history.jsonl", get=partial(history.download, suffix="jsonl")),
        route(relay, "/settings", get=settings.first_page),
        route(relay, "/settings/{page}", get=settings.show, post=settings.change),
        route(relay, "/settings/{page}/draft", post=settings.show_draft),
    ]
    keyed = Router(pages, redirect_slashes=False)  # its redirect would ignore the public URL
    files = StaticFiles(directory=STATIC)  # scripts import each other, so their version is a folder
    return [*pages, Mount("/s/{page_key}", keyed), Mount("/static/{version}", files), Mount("/static", files)]
