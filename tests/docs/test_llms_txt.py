"""An agent that has only /llms.txt and curl."""

import json
import os
import re
import subprocess

import pytest

from sayso.core.ask import Ask
from sayso.core.wake import Status
from tests.support.fakes.telegram import FakeTelegram
from tests.support.outside import program
from tests.support.steps import once_waiting
from tests.support.waiting import eventually, meanwhile


class Reader:
    """Runs the page's commands as they stand, with the variables that the page tells it to set."""

    def __init__(self, sayso):
        program("curl")
        self.variables = {}
        self._commands = re.findall(r"```sh\n(.*?)```", sayso.nobody.get("/llms.txt").text, re.DOTALL)
        self.untried = set(self._commands)

    def run(self, words):
        [command] = [each for each in self._commands if words in each]
        self.untried.discard(command)
        environment = {"PATH": os.environ["PATH"], **self.variables}
        return json.loads(subprocess.check_output(["sh", "-c", command], env=environment))


def test_it_pairs_asks_waits_and_withdraws(start):
    with FakeTelegram(None) as bot:
        sayso = start(bot)
        agent = Reader(sayso)
        offer = agent.run("/api/pair")
        agent.variables = {"SAYSO_TOKEN": offer["mcp_token"], "BIND_TOKEN": offer["bind_token"]}
        assert agent.run("bind-status") == {"connected": False}
        bot.type(f"/start {offer['telegram_deep_link'].partition('?start=')[2]}")
        eventually(lambda: agent.run("bind-status") == {"connected": True})

        asking = meanwhile(agent.run, "orders_old")
        bot.tap(bot.card("orders_old"), "Rename it")
        agent.variables["WAKE_ID"] = asking.result(60)["wake_id"]
        wake = agent.run("/wait")
        assert (wake["status"], wake["decision"]) == ("resolved", "rename")

        asking = meanwhile(agent.run, '"confirm"')
        bot.card("Deploy version")
        once_waiting(sayso, 1)
        sayso.restart()
        wake = asking.result(60)
        assert wake["status"] == "pending"
        agent.variables["WAKE_ID"] = wake["wake_id"]
        assert agent.run("/cancel")["status"] == "cancelled"

        agent.run("/api/notify")
        assert bot.said("The tests pass").silent
    assert agent.untried == set()


def test_it_explains_every_status_and_only_real_fields_and_links(sayso):
    page = sayso.nobody.get("/llms.txt").text
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", page, re.MULTILINE))
    explained = set(re.findall(r"`(\w+)`", first_cells))
    assert set(Status) <= explained <= {"status", *Status, *Ask.model_fields}
    links = re.findall(rf"\]\({sayso.url}(/.*?)\)", page)
    assert [sayso.nobody.get(link).status_code for link in links] == [200] * 3


@pytest.mark.parametrize("public_url", [None, "https://sayso.example"])
def test_it_gives_the_servers_own_address_whatever_the_caller_claims(start, public_url):
    sayso = start(SAYSO_PUBLIC_URL=public_url)
    page = sayso.nobody.get("/llms.txt", headers={"host": "other.example"}).text
    assert set(re.findall(r"https?://[\w.:]+", page)) == {public_url or sayso.url}
