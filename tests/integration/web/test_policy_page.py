import pytest
from playwright.sync_api import expect

from tests.integration.web.steps import sign_in, signed_in_client
from tests.support.browser import press, unfold
from tests.support.harness import ok
from tests.support.steps import add_person, set_policy

INTRICATE = {
    "threshold": "high",
    "timeout_seconds": 90061.5,
    "on_timeout": "recommended",
    "remind_every_seconds": 0,
    "ladder": [{"after_seconds": 45, "to": ["telegram"]}, {"after_seconds": 300, "to": None}],
    "quiet_hours": {"from": "22:00", "to": "07:00", "zone": "Asia/Tokyo", "except_from": "critical"},
    "rules": [
        {"when": {"severity": "critical", "domain": "database"}, "set": {"quorum": 2, "threshold": "low"}},
        {"when": {"token": "agent"}, "set": {"remind_every_seconds": 0, "on_timeout": "reject"}},
        {"when": {"domain": "docs"}, "set": {}},
    ],
}


def policy(sayso):
    return ok(sayso.owner.get("/api/policy"))


def test_a_policy_reads_back_as_sentences_and_saving_it_untouched_changes_nothing(start, telegram, devices):
    sayso = start(telegram)
    add_person(sayso, "Sam")
    before, phone = set_policy(sayso, **INTRICATE), sign_in(devices.new(), sayso)
    phone.goto(f"{sayso.url}/settings")
    for sentence in [
        "Below high severity, a recommended option is taken at once",
        "It rings “telegram” after 45 s, then every destination after 5 min.",
        "From 22:00 to 07:00 (Asia/Tokyo) it waits until 07:00 to ring, unless it is critical.",
        "The deadline is 1 day 1 h 1 min 1.5 s after it is asked.",
        "Rule 1: When a wake is critical and is about “database”",
        "2 people must pick the same option.",
    ]:
        expect(phone.get_by_role("region", name="as it stands")).to_contain_text(sentence)
    for save in ("Save the policy", "Save the JSON"):
        unfold(phone, "Edit as JSON")
        press(phone, save)
        expect(phone.get_by_role("alert")).to_contain_text("Saved")
        assert policy(sayso) == before


def test_a_refused_form_says_why_and_keeps_what_was_typed(sayso, phone):
    phone.goto(f"{sayso.url}/settings/policy")
    phone.get_by_label("Deadline").first.fill(" 2 Hours ")
    unfold(phone, "Add a rule")
    phone.get_by_label("Domain is").fill("database")
    phone.get_by_label("People who must agree").last.fill("2")
    press(phone, "Save the policy")
    expect(phone.get_by_role("alert")).to_contain_text("Rule 1, people who must agree: needs more people")
    assert policy(sayso)["timeout_seconds"] == 86400

    add_person(sayso, "Sam")
    press(phone, "Save the policy")
    saved = policy(sayso)
    assert (saved["timeout_seconds"], [rule["set"] for rule in saved["rules"]]) == (7200, [{"quorum": 2}])

    unfold(phone, "Rule 1")
    phone.get_by_label("Remove this rule").check()
    press(phone, "Save the policy")
    assert policy(sayso)["rules"] == []


def test_what_cannot_be_a_policy_is_refused_with_the_reason(sayso, subtests):
    owner, before = signed_in_client(sayso), policy(sayso)
    for form, reason in [
        ({"timeout_seconds": "soon"}, "Deadline: must be seconds, or a duration"),
        ({"quiet_hours.from": "22:00"}, "Quiet hours, to: is required"),
        ({"ladder.0.after_seconds": "0", "ladder.0.to": "pager"}, "no destination named “pager”"),
        ({"do": "save_json", "json": "{\n  oops"}, "line 2, column 3"),
        ({"do": "save_json", "json": '{"quorom": 2}'}, "quorom: is not a known field"),
        ({"do": "save_json", "json": "[]"}, "must be a JSON object"),
    ]:
        with subtests.test(reason):
            refused = owner.post("/settings/policy", data={"do": "save"} | form)
            assert (refused.status_code, reason in refused.text) == (422, True)
    assert policy(sayso) == before


@pytest.mark.parametrize("save", ["Save the policy", "Save the JSON"])
def test_a_page_that_was_opened_earlier_does_not_erase_what_was_saved_since(sayso, phone, save):
    phone.goto(f"{sayso.url}/settings/policy")
    since = set_policy(sayso, rules=[{"when": {"token": "agent"}, "set": {"threshold": "high"}}])
    unfold(phone, "Edit as JSON")
    press(phone, save)
    expect(phone.get_by_role("alert")).to_contain_text("has changed since you opened it")
    expect(phone.get_by_role("region", name="as it stands")).to_contain_text("Rule 1")
    assert policy(sayso) == since


def test_a_rule_whose_token_is_gone_is_said_never_to_apply(sayso):
    token = ok(sayso.owner.post("/api/tokens", json={"name": "old"}))
    set_policy(sayso, rules=[{"when": {"token": "old"}, "set": {}}])
    ok(sayso.owner.delete(f"/api/tokens/{token['id']}"))
    assert "this rule never applies" in signed_in_client(sayso).get("/settings/policy").text
