"""The channels in a real server process: its log, and `kill -9`. One process has every channel."""

import re
import secrets
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.integration.channels.steps import delivery
from tests.support.fakes.discord import FakeDiscord
from tests.support.fakes.registry import groups
from tests.support.waiting import eventually


@pytest.fixture(params=groups(), ids=lambda group: "+".join(kind.__name__ for kind in group))
def fakes(request):
    with ExitStack() as running:
        yield [running.enter_context(kind()) for kind in request.param]


def sent(sayso, fakes, question, **fields):
    """A new wake, once Sayso knows that every fake has it."""
    wake = sayso.ask(question, **fields)
    eventually(lambda: all(delivery(sayso, wake, fake)["state"] == "sent" for fake in fakes))
    return wake


def test_no_secret_is_in_a_request_a_log_or_a_report(fakes, spawn):
    planted = "ghp_" + secrets.token_hex(18)
    for fake in fakes:
        fake.failures.append(500)
    sayso = spawn(*fakes)
    wake = sayso.ask(
        f"Use {planted}?",
        context_summary=f"Found {planted}",
        diff_snippet=f"+TOKEN={planted}",
        options=[{"id": "use", "label": f"Use {planted}", "summary": planted}],
    )
    reports = []

    def deliveries():
        reports.append(sayso.get(wake))
        assert len(reports[-1]["deliveries"]) == len(fakes)
        return reports[-1]["deliveries"]

    eventually(lambda: all(each["state"] == "sent" for each in deliveries()))
    for fake in fakes:
        assert re.search(r"secrets? removed", fake.shown), fake.name
        fake.revoked = True
    wake = sayso.ask("And now?")
    eventually(lambda: all(each["error"] for each in deliveries()))

    everything = "\n".join([sayso.log, repr(reports), *(fake.shown + repr(fake.requests) for fake in fakes)])
    credentials = [credential for fake in fakes for credential in fake.credentials]
    assert [secret for secret in [planted, *credentials] if secret in everything] == []


def test_old_buttons_and_what_people_did_meanwhile_answer_after_kill_9(fakes, spawn):
    sayso = spawn(*fakes)
    tapping = [fake for fake in fakes if fake.has_buttons]
    tapped = {fake: sent(sayso, fakes, f"Deploy {fake.name}?", confirm=True) for fake in tapping}
    meanwhile = {fake: sent(sayso, fakes, f"Meanwhile {fake.name}?") for fake in fakes if fake.keeps_events}
    sayso.kill()
    eventually(lambda: not any(getattr(fake, "sockets", None) for fake in fakes))
    for fake in meanwhile:
        card = fake.card(f"Meanwhile {fake.name}?")
        if fake.is_chat:
            fake.type("Done", replying_to=card)
        else:
            fake.tap(card, "Done")
    sayso.start()

    for fake, wake in meanwhile.items():
        assert sayso.wait(wake)["answer"] == "Done", fake.name
    for fake, wake in tapped.items():
        fake.tap(fake.card(f"Deploy {fake.name}?"), "Approve")
        ended = sayso.wait(wake)
        assert (ended["decision"], ended["decided_by"]["channel"]) == ("approve", fake.name)
    eventually(lambda: all(fake.shows_the_end("Approved by") for fake in tapping))


def test_importing_the_specs_loads_no_platforms_library():
    script = """if True:
        import sys
        from sayso.channels import specs

        specs()
        print(*sys.modules)
    """
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert {"aiohttp", "apprise", "discord", "slack_sdk"}.isdisjoint(loaded.split())
    assert set(re.findall(r"sayso\.channels\.(?!base)\w+\.(\w+)", loaded)) == {"spec", "settings"}


def test_start_up_logs_in_at_discords_given_api_and_warns_where_nobody_may_answer(telegram, spawn):
    """In a new process, as discord.py keeps its API's address from one server to the next."""
    with FakeDiscord() as discord:
        sayso = spawn(discord, telegram, TELEGRAM_ALLOWED_USERS=None)
        eventually(lambda: discord.sockets and "TELEGRAM_ALLOWED_USERS" in sayso.log)
        assert "channel is failing" not in sayso.log
        wake = sent(sayso, [telegram], "Deploy?")
        assert "TELEGRAM_ALLOWED_USERS" in eventually(lambda: delivery(sayso, wake, telegram)["error"])


def test_a_stalled_apprise_target_does_not_keep_the_process_alive(pager):
    pager.stall = 600
    script = """if True:
        import asyncio, sys
        from sayso.channels.apprise.api import targets

        async def main():
            sending = asyncio.create_task(targets(sys.argv[1])[0].send("Title", "Body"))
            await asyncio.to_thread(input)

        asyncio.run(main())
    """
    with subprocess.Popen(
        [sys.executable, "-c", script, f"{pager.target}?rto=600"], stdin=subprocess.PIPE
    ) as process:
        try:
            eventually(lambda: pager.requests)
            process.communicate(b"\n", timeout=30)
        finally:
            process.kill()
    assert process.returncode == 0
