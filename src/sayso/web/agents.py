"""The Agents page: who is working, who waits, and the switch for being away."""

from starlette.responses import Response

from sayso.core.text import storable
from sayso.relay import conversations
from sayso.web.request import PageRequest


async def show(request: PageRequest) -> Response:
    """All the conversations, or the one that `?id=` names, with its timeline."""
    caller, relay = await request.signed_in(), request.relay
    if conversation_id := storable(request.http.query_params.get("id", "")):
        overview, timeline = await conversations.with_timeline(relay, caller, conversation_id)
        return await request.page("conversation.html", overview=overview, timeline=timeline)
    found, away = await conversations.listed(relay, caller), await conversations.is_away(relay, caller)
    return await request.page("agents.html", overviews=found, away=away)


async def change(request: PageRequest) -> Response:
    caller, relay = await request.signed_in(), request.relay
    if conversation_id := storable(request.form_value("stop")):
        await conversations.stop(relay, caller, conversation_id)
    elif (away := request.form_value("away")) in ("yes", "no"):
        await conversations.set_away(relay, caller, away == "yes")
    return request.go_to("/agents")
