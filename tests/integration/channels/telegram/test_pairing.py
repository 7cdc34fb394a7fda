"""Pairing by deep link, `/login`, and keeping workspaces apart."""

import re

import pytest

from sayso.core import limits
from tests.integration.channels.steps import posted, status
from tests.support.harness import ok
from tests.support.waiting import eventually


class Paired:
    """An agent that asked for a workspace of its own."""

    def __init__(self, sayso, by=None):
        self.offer = ok((by or sayso.nobody).post("/api/pair", json={"agent_name": "scout"}))
        self.start = f"/start {self.offer['bind_token']}"
        self._sayso, self._client = sayso, sayso.client(self.offer["mcp_token"])

    @property
    def bind_status(self):
        return self._sayso.nobody.get(f"/api/telegram/bind-status/{self.offer['bind_token']}")

    def follow(self, fake, user):
        fake.type(self.start, user=user, chat=user)
        fake.settle()
        return self

    def ask(self, question, **fields):
        return ok(self._client.post("/api/wake", json={"question": question, "wait_seconds": 0, **fields}))

    def get(self, wake):
        return ok(self._client.get(f"/api/wakes/{wake['wake_id']}"))


@pytest.fixture
def sayso(bot, start):
    return start(bot)


def test_whoever_follows_the_link_gets_the_agents_questions(bot, sayso):
    agent = Paired(sayso)
    code = agent.offer["bind_token"]
    assert agent.offer["telegram_deep_link"] == f"https://t.me/sayso_test_bot?start={code}"
    assert re.fullmatch(r"bind_[A-Za-z0-9_-]{1,59}", code)
    assert ok(agent.bind_status) == {"connected": False}

    agent.follow(bot, bot.owner)
    bot.told("Connected")
    assert ok(agent.bind_status) == {"connected": True}
    wake, card = posted(agent, bot, "Deploy?", confirm=True)
    bot.tap(card, "Approve")
    by = eventually(lambda: agent.get(wake)["decided_by"])
    assert (card.address, by) == (bot.owner, {"kind": "human", "name": "Olive", "channel": "telegram"})


def test_a_question_asked_before_the_link_was_followed_arrives_after_it(bot, sayso):
    agent = Paired(sayso)
    agent.ask("Early?")
    agent.follow(bot, bot.owner)
    assert bot.card("Early?").address == bot.owner


def test_a_second_person_is_told_that_the_link_is_taken(bot, sayso):
    agent = Paired(sayso).follow(bot, bot.owner).follow(bot, bot.stranger).follow(bot, bot.owner)
    assert bot.said("That link is taken").address == bot.stranger
    assert bot.said("already connected").address == bot.owner
    assert len(posted(agent, bot, "Deploy?")[0]["deliveries"]) == 1


def test_a_link_lasts_a_quarter_of_an_hour(bot, sayso):
    agent = Paired(sayso)
    sayso.advance(15 * limits.MINUTE + 1)
    agent.follow(bot, bot.owner)
    bot.told("has expired")
    assert agent.bind_status.status_code == 404


def test_a_group_is_paired_for_the_one_who_sent_the_link(bot, start):
    sayso = start(bot, TELEGRAM_ALLOWED_USERS="*")  # which is for the server's own workspace
    agent = Paired(sayso)
    bot.type(agent.start.replace("/start", "/start@Sayso_Test_Bot"), chat=bot.group)
    bot.settle()
    wake, card = posted(agent, bot, "Deploy?", confirm=True)
    bot.tap(card, "Approve", user=bot.stranger)
    assert "ALLOWED_USERS" not in bot.told("You may not answer")
    bot.tap(card, "Reject")
    assert eventually(lambda: agent.get(wake)["decision"]) == "reject"


def test_with_the_owners_key_the_chat_joins_the_owners_workspace(bot, sayso):
    Paired(sayso, by=sayso.owner).follow(bot, bot.owner)
    assert posted(sayso, bot, "Deploy?")[1].address == bot.owner


def test_workspaces_share_a_bot_and_nothing_else(group, start):
    sayso = start(group)
    cleos, sams = Paired(sayso).follow(group, group.colleague), Paired(sayso).follow(group, group.stranger)
    (ours, our_card), (hers, her_card) = posted(sayso, group, "Ours?"), posted(cleos, group, "Hers?")
    his, his_card = posted(sams, group, "His?")
    cards = [message for message in group.messages if message.buttons]
    assert [card.address for card in cards] == [group.chat, group.colleague, group.stranger]

    group.tap(our_card, "Done", user=group.stranger)
    for card in (our_card, her_card):
        group.press(his_card, card.buttons["Done"], group.stranger)
    group.press(our_card, her_card.buttons["Done"], group.owner)
    group.type("mine", replying_to=his_card, user=group.stranger)  # its message id is also hers
    group.settle()
    assert his_card.id == her_card.id
    assert (status(sayso, ours), status(cleos, hers), sams.get(his)["answer"]) == (
        "pending",
        "pending",
        "mine",
    )
    assert "Hers?" not in "".join(group.feedback) + his_card.text


def test_login_signs_a_paired_owner_in_to_their_own_inbox(bot, sayso):
    agent = Paired(sayso).follow(bot, bot.owner)
    agent.ask("Theirs?")
    sayso.ask("The server owner's?")
    bot.type("/login")
    link = bot.said("sign-in link")
    assert link.live == []
    url, browser = link.text.split()[-1], sayso.client()
    browser.get(url).raise_for_status()
    inbox = browser.post(url, headers={"Origin": sayso.url}, follow_redirects=True).text
    assert ("Theirs?" in inbox, "The server owner" in inbox) == (True, False)


def test_login_gives_no_link_to_a_stranger_or_in_a_group(bot, sayso):
    Paired(sayso).follow(bot, bot.owner)
    bot.type("/login", user=bot.stranger)
    bot.type("/login@sayso_test_bot", chat=bot.group)
    bot.told("not linked")
    bot.told("in a private chat")
    assert "http" not in bot.shown
