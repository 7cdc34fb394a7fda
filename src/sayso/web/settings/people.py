"""People, their keys and their chat accounts. Everyone has a page of their own, and the owner one of all."""

from contextlib import suppress

from sayso.core.text import duration
from sayso.core.validation import Input, Name, parse
from sayso.relay.access import PersonCaller
from sayso.relay.channel import ChannelError
from sayso.relay.workspace import destinations, people, policy, sign_in
from sayso.web.settings.page import Named, Page, Reveal, Shown
from sayso.web.visit import Visit

_KEY_ADVICE = "It signs in on this page and answers through the API. Never give it to an agent."


class _Account(Input):
    channel: Name
    user_id: Name


async def _everyone(visit: Visit, owner: PersonCaller) -> Shown:
    relay = visit.relay
    return {
        "people": await people.listed(relay, owner),
        "channels": list(relay.channels),
        "removal": await _what_removal_does(visit, owner),
    }


async def _what_removal_does(visit: Visit, owner: PersonCaller) -> dict[str, str]:
    """By person."""
    names = [destination.name for destination in await destinations.listed(visit.relay, owner)]
    in_a_ladder = (await policy.get(visit.relay, owner)).destinations
    told = {}
    for person_id, own in (await people.own_destinations(visit.relay, owner)).items():
        sentences = ["Their key, sessions, chat accounts, grants and open votes all go."]
        if own:
            sentences.append(f"So do these destinations: {', '.join(own)}.")
        if unrung := sorted(in_a_ladder.intersection(own)):
            sentences.append(f"The policy’s ladder names {', '.join(unrung)}, so change it too.")
        if others := [name for name in names if name not in own]:
            sentences.append(f"These stay, and anyone who is in one can still read it: {', '.join(others)}.")
        told[person_id] = " ".join(sentences)
    return told


async def _oneself(visit: Visit, human: PersonCaller) -> Shown:
    devices = await people.devices(visit.relay, human, human.person.id, visit.session.secret)
    return {"channels": list(visit.relay.channels), "devices": devices}


async def _add(visit: Visit, owner: PersonCaller) -> Shown:
    person, key = await people.add(visit.relay, owner, parse(Named, dict(visit.form)).name)
    return {"reveal": Reveal(f"{person.name}’s key", key, _KEY_ADVICE)}


async def _rename(visit: Visit, owner: PersonCaller) -> Shown:
    await people.rename(visit.relay, owner, visit.typed("id"), parse(Named, dict(visit.form)).name)
    return {"done": "Renamed."}


async def _remove(visit: Visit, owner: PersonCaller) -> Shown:
    consequences = await _what_removal_does(visit, owner)
    await people.remove(visit.relay, owner, visit.typed("id"))
    return {"done": f"Removed. {consequences[visit.typed('id')]}"}


async def _sign_out_everywhere(visit: Visit, human: PersonCaller) -> Shown:
    await people.sign_out_everywhere(visit.relay, human, visit.typed("id"), visit.session.secret)
    return {"done": "Signed out on every other device."}


async def _new_key(visit: Visit, human: PersonCaller) -> Shown:
    key = await people.new_key(visit.relay, human, visit.typed("id"), visit.session.secret)
    return {"reveal": Reveal("The new key", key, _KEY_ADVICE)}


async def _sign_in_link(visit: Visit, human: PersonCaller) -> Shown:
    link = await people.sign_in_link(visit.relay, human, visit.typed("id"))
    advice = f"It works once, within {duration(sign_in.LINK_LIFE)}."
    if visit.relay.config.phones_can_open:
        return {"reveal": Reveal("The sign-in link", link, advice, to_scan=link)}
    return {"reveal": Reveal("The sign-in link", link, f"{advice} For a phone, set SAYSO_PUBLIC_URL first.")}


async def _link_code(visit: Visit, human: PersonCaller) -> Shown:
    code, deep_link = await people.link_code(visit.relay, human, visit.typed("id")), None
    for channel in visit.relay.channels.values():
        with suppress(ChannelError):
            deep_link = deep_link or await channel.deep_link(code)
    advice = f"Send it to the bot within {duration(people.CODE_LIFE)}, from the chat account to be linked."
    return {"reveal": Reveal("The linking code", code, advice, to_scan=deep_link or "")}


async def _link(visit: Visit, owner: PersonCaller) -> Shown:
    account = parse(_Account, dict(visit.form))
    await people.link(visit.relay, owner, visit.typed("id"), account.channel, account.user_id)
    return {"done": "Linked."}


async def _unlink(visit: Visit, human: PersonCaller) -> Shown:
    account = parse(_Account, dict(visit.form))
    await people.unlink(visit.relay, human, visit.typed("id"), account.channel, account.user_id)
    return {"done": "Unlinked."}


_FOR_ONESELF = {
    "new_key": _new_key,
    "sign_out_everywhere": _sign_out_everywhere,
    "sign_in_link": _sign_in_link,
    "link_code": _link_code,
}
_FOR_THE_OWNER = {"add": _add, "rename": _rename, "remove": _remove, "link": _link, "unlink": _unlink}

PAGE = Page(_everyone, _FOR_ONESELF | _FOR_THE_OWNER)
OWN_PAGE = Page(_oneself, _FOR_ONESELF, for_everyone=True)
