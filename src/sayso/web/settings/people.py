"""People, their keys and their chat accounts. Everyone has a page of their own, and the owner one of all."""

from contextlib import suppress

from sayso.core.people import Person
from sayso.core.text import duration, one_line
from sayso.core.validation import parse
from sayso.http.inputs import Account, Named
from sayso.relay import destinations, devices, pairing, people, policy, sign_in
from sayso.relay.access import PersonCaller
from sayso.relay.channel import ChannelError
from sayso.web.request import PageRequest
from sayso.web.settings import ringing
from sayso.web.settings.page import Reveal, SettingsPage, Shown


async def _everyone(request: PageRequest, owner: PersonCaller) -> Shown:
    return {
        "people": await people.listed(request.relay, owner),
        "removal": await _what_removal_does(request, owner),
    }


async def _what_removal_does(request: PageRequest, owner: PersonCaller) -> dict[str, str]:
    """What removing each person would do, as sentences, by person id."""
    names = [destination.name for destination in await destinations.listed(request.relay, owner)]
    in_a_ladder = (await policy.get(request.relay, owner)).destinations
    told = {}
    for person_id, own in (await people.own_destinations(request.relay, owner)).items():
        sentences = ["Their key, sessions, chat accounts, grants and open votes all go."]
        if own:
            sentences.append(f"So do these destinations: {', '.join(own)}.")
        if unrung := sorted(in_a_ladder.intersection(own)):
            sentences.append(f"The policy’s ladder names {', '.join(unrung)}, so change it too.")
        if others := [name for name in names if name not in own]:
            sentences.append(f"These stay, and anyone who is in one can still read it: {', '.join(others)}.")
        told[person_id] = " ".join(sentences)
    return told


async def _oneself(request: PageRequest, caller: PersonCaller) -> Shown:
    relay, session = request.relay, request.session.secret
    return {
        "devices": await people.devices(relay, caller, caller.person.id, session),
        "ringing": await devices.ringing(relay, caller, session),
    }


async def _add(request: PageRequest, owner: PersonCaller) -> Shown:
    person, _ = await people.add(request.relay, owner, parse(Named, dict(request.form)).name)
    return {"done": f"Added {_name(person)}.", **await _reveal_link(request, owner, person)}


async def _rename(request: PageRequest, owner: PersonCaller) -> Shown:
    await people.rename(request.relay, owner, request.form_value("id"), parse(Named, dict(request.form)).name)
    return {"done": "Renamed."}


async def _remove(request: PageRequest, owner: PersonCaller) -> Shown:
    consequences = await _what_removal_does(request, owner)
    await people.remove(request.relay, owner, request.form_value("id"))
    return {"done": f"Removed. {consequences[request.form_value('id')]}"}


async def _sign_out_everywhere(request: PageRequest, caller: PersonCaller) -> Shown:
    await people.sign_out_everywhere(request.relay, caller, request.form_value("id"), request.session.secret)
    return {"done": "Signed out on every other device."}


async def _new_key(request: PageRequest, caller: PersonCaller) -> Shown:
    person = await people.get(request.relay, caller, request.form_value("id"))
    key = await people.new_key(request.relay, caller, person.id, request.session.secret)
    advice = f"It signs in and answers through the API as {_name(person)}. Never give it to an agent."
    return {"reveal": Reveal(_title("new key", person, caller), key, advice)}


async def _sign_in_link(request: PageRequest, caller: PersonCaller) -> Shown:
    person = await people.get(request.relay, caller, request.form_value("id"))
    return await _reveal_link(request, caller, person)


async def _reveal_link(request: PageRequest, caller: PersonCaller, person: Person) -> Shown:
    link = await people.sign_in_link(request.relay, caller, person.id)
    title = _title("sign-in link", person, caller)
    keeping = "Keep it to yourself" if person.id == caller.person.id else "Pass it on"
    advice = (
        f"{keeping}: whoever opens it is signed in as {_name(person)}. "
        f"It works once, within {duration(sign_in.LINK_LIFE)}."
    )
    if request.relay.config.phones_can_open:
        return {"reveal": Reveal(title, link, advice, to_scan=link)}
    advice += " It opens only on the server’s own machine, until SAYSO_PUBLIC_URL is set."
    return {"reveal": Reveal(title, link, advice)}


async def _link_code(request: PageRequest, caller: PersonCaller) -> Shown:
    person = await people.get(request.relay, caller, request.form_value("id"))
    code, deep_link = await people.link_code(request.relay, caller, person.id), None
    with suppress(ChannelError):
        deep_link = await pairing.deep_link(request.relay, code)
    advice = (
        f"The chat account that sends it to the bot within {duration(people.CODE_LIFE)} "
        f"answers as {_name(person)} from then on."
    )
    return {"reveal": Reveal(_title("linking code", person, caller), code, advice, to_scan=deep_link or "")}


def _title(thing: str, person: Person, caller: PersonCaller) -> str:
    if person.id == caller.person.id:
        return f"Your own {thing}, as {_name(person)}"
    return f"{thing.capitalize()} for {_name(person)}"


def _name(person: Person) -> str:
    return one_line(person.name, 60)


async def _link(request: PageRequest, owner: PersonCaller) -> Shown:
    account = parse(Account, dict(request.form))
    await people.link(request.relay, owner, request.form_value("id"), account.channel, account.user_id)
    return {"done": "Linked."}


async def _unlink(request: PageRequest, caller: PersonCaller) -> Shown:
    account = parse(Account, dict(request.form))
    await people.unlink(request.relay, caller, request.form_value("id"), account.channel, account.user_id)
    return {"done": "Unlinked."}


_FOR_ONESELF = {
    "new_key": _new_key,
    "sign_out_everywhere": _sign_out_everywhere,
    "sign_in_link": _sign_in_link,
    "link_code": _link_code,
}
_FOR_THE_OWNER = {"add": _add, "rename": _rename, "remove": _remove, "link": _link, "unlink": _unlink}

PAGE = SettingsPage(_everyone, _FOR_ONESELF | _FOR_THE_OWNER)
OWN_PAGE = SettingsPage(_oneself, _FOR_ONESELF | ringing.ACTIONS, for_everyone=True)
