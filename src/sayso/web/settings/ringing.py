"""Turning a person's own devices on and off, on their Account page."""

from sayso.relay import devices
from sayso.relay.access import PersonCaller
from sayso.web.devices import browser
from sayso.web.request import PageRequest
from sayso.web.settings.page import Shown


async def _turn_on(request: PageRequest, caller: PersonCaller) -> Shown:
    name, subscription = (
        browser(request.http.headers.get("user-agent", "")),
        request.form_value("subscription"),
    )
    device_id = await devices.turn_on(request.relay, caller, request.session.secret, subscription, name)
    return await _tested(request, caller, device_id)


async def _test(request: PageRequest, caller: PersonCaller) -> Shown:
    return await _tested(request, caller, request.form_value("id"))


async def _tested(request: PageRequest, caller: PersonCaller, device_id: str) -> Shown:
    if problem := await devices.send_test(request.relay, caller, device_id):
        return {"problem": f"The test notification was not sent. {problem}"}
    return {"done": "A test notification is on its way. If none appears, check the system’s own settings."}


async def _turn_off(request: PageRequest, caller: PersonCaller) -> Shown:
    await devices.turn_off(request.relay, caller, request.form_value("id"))
    return {"done": "Turned off. Nothing more is sent there."}


ACTIONS = {"turn_on": _turn_on, "test": _test, "turn_off": _turn_off}
