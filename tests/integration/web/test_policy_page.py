import re
from html.parser import HTMLParser

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from tests.integration.web.steps import sign_in, signed_in_client
from tests.support.browser import press, unfold
from tests.support.harness import ok
from tests.support.steps import add_person, set_policy

NIGHT = {"from": "22:00", "to": "07:00", "zone": "Asia/Tokyo", "except_from": "critical"}
INTRICATE = {
    "threshold": "high",
    "timeout_seconds": 90061.5,
    "on_timeout": "recommended",
    "remind_every_seconds": 0,
    "ladder": [{"after_seconds": 45, "to": ["telegram"]}, {"after_seconds": 300, "to": None}],
    "quiet_hours": NIGHT,
    "rules": [
        {"when": {"severity": "critical", "domain": "database"}, "set": {"quorum": 2, "threshold": "low"}},
        {"when": {"token": "agent"}, "set": {"remind_every_seconds": 0, "on_timeout": "reject"}},
        {"when": {"domain": "two\nlines"}, "set": {"ladder": []}},
        {"when": {"domain": "docs"}, "set": {"quiet_hours": {"from": "23:00", "to": "06:00"}}},
        {"when": {}, "set": {}},
    ],
}


def policy(sayso):
    return ok(sayso.owner.get("/api/policy"))


def opened(page, sayso):
    page.goto(f"{sayso.url}/settings/policy")
    return page


def rule(page, name):
    """A rule's fields, unfolded."""
    fold = page.locator("details", has=page.locator("summary", has_text=name))
    if fold.get_attribute("open") is None:
        unfold(page, name)
    return fold


def domains(sayso):
    return "".join(each["when"]["domain"] for each in policy(sayso)["rules"])


class Controls(HTMLParser):
    """What a browser would send from a page: in `values`, a list for each name."""

    def __init__(self, html):
        super().__init__()
        self.values, self._name, self._in_text = {}, None, False
        self.feed(html.replace("\r\n", "\n"))

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "input" and (has.get("type") != "checkbox" or "checked" in has):
            self.values.setdefault(has["name"], []).append(has.get("value", "on"))
        elif tag in ("select", "textarea"):
            self._name, self._in_text = has["name"], tag == "textarea"
            self.values[self._name] = [""]
        elif "selected" in has:
            self.values[self._name] = [has["value"]]

    def handle_data(self, text):
        if self._in_text:
            self.values[self._name], self._in_text = [text.removeprefix("\n").replace("\n", "\r\n")], False


def send(owner, changes, html=None):
    form = Controls(html or owner.get("/settings/policy").text).values
    return owner.post("/settings/policy", data=form | {"do": "save"} | changes)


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
    expect(phone.get_by_role("alert")).to_contain_text("Rule 1 · People who must agree: This needs more")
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
        ({"timeout_seconds": "soon"}, "Deadline</a>: This must be a period such as 30 s"),
        ({"timeout_seconds": "0"}, "Deadline</a>: At least 1 second."),
        ({"timeout_seconds": "24"}, "Deadline</a>: Add a unit, as in 24 min or 24 h."),
        ({"remind_every_seconds": " 2.5 "}, "Remind every</a>: Add a unit"),
        ({"ladder.0.after_seconds": "24"}, "Step 1, after</a>: Add a unit"),
        ({"rules.0.set.timeout_seconds": "24"}, "Rule 1 · Deadline</a>: Add a unit"),
        ({"rules.0.set.ladder.0.after_seconds": "24"}, "Rule 1 · Step 1, after</a>: Add a unit"),
        ({"ladder.0.after_seconds": "", "ladder.0.to": "pager"}, "Say when this step rings"),
        ({"rules.0.set.ladder.0.after_seconds": "0", "rules.0.set.no_ladder": "on"}, "Untick this"),
        ({"rules.0.position": "first"}, "Position</a>: This must be a whole number"),
        ({"rules.0.position": "3", "rules.1.position": "3"}, "Another rule is moved there too"),
        ({"quiet_hours.from": "22:00"}, "Quiet hours · To</a>: This is required."),
        ({"quiet_hours.from": "22:00", "quiet_hours.to": "10pm"}, "To</a>: From and to must differ."),
        ({"quiet_hours.zone": "Asia/Tokyo"}, "Quiet hours · From</a>: Give the quiet hours"),
        ({"rules.0.set.quiet_hours.except_from": "high"}, "Rule 1 · Quiet hours · From</a>: Give the"),
        ({"do": "save_json", "json": '{"rules": [{"set": {"quiet_hours": null}}]}'}, "null changes nothing"),
        ({"ladder.0.after_seconds": "0", "ladder.0.to": "pager"}, "no destination named “pager”"),
        ({"do": "save_json", "json": "{\n  oops"}, "line 2, column 3"),
        ({"do": "save_json", "json": '{"quorom": 2}'}, "At quorom: This is not a known field."),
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


_SEVERITIES = st.sampled_from(["low", "medium", "high", "critical"])
_PERIODS = st.integers(1, 3650 * 86_400) | st.integers(1000, 10**8).map(
    lambda thousandths: thousandths / 1000
)
_STEPS = st.fixed_dictionaries(
    {},
    optional={
        "after_seconds": _PERIODS,
        "to": st.lists(st.sampled_from(["telegram", "ntfy"]), min_size=1, unique=True),
    },
)
_TERMS = {
    "threshold": _SEVERITIES,
    "timeout_seconds": _PERIODS,
    "on_timeout": st.sampled_from(["reject", "pause", "recommended"]),
    "remind_every_seconds": _PERIODS | st.just(0),
    "ladder": st.lists(_STEPS, max_size=3),
    "quorum": st.integers(1, 2),
    "quiet_hours": st.none()
    | st.fixed_dictionaries(
        {"from": st.sampled_from(["22:00", "00:00"]), "to": st.sampled_from(["07:00", "12:30"])},
        optional={"zone": st.sampled_from(["UTC", "Asia/Tokyo"]), "except_from": _SEVERITIES},
    ),
}
_WHEN = {
    "severity": _SEVERITIES,
    "domain": st.text("aZ0ü<&\"' \n", min_size=1).filter(str.strip),
    "token": st.sampled_from(["agent", "AGENT"]),
}
_RULES = st.fixed_dictionaries(
    {"when": st.fixed_dictionaries({}, optional=_WHEN), "set": st.fixed_dictionaries({}, optional=_TERMS)}
)


def test_any_policy_comes_back_from_its_form_unchanged_even_after_a_refusal(start, telegram, ntfy):
    sayso = start(telegram, ntfy)
    add_person(sayso, "Sam")
    owner = signed_in_client(sayso)

    @settings(max_examples=settings().max_examples // 4 + 1, phases=[Phase.generate])
    @given(st.fixed_dictionaries({"rules": st.lists(_RULES, max_size=3)}, optional=_TERMS))
    def check(stated):
        before = set_policy(sayso, **stated)
        refused = send(owner, {"quorum": "many"})
        assert refused.status_code == 422
        saved = send(owner, {"quorum": str(before["quorum"])}, refused.text)
        assert (saved.status_code, policy(sayso)) == (200, before)
        saved = send(owner, {"do": "save_json"}, saved.text)
        assert (saved.status_code, "is not saved" in saved.text, policy(sayso)) == (200, False, before)

    check()


def test_no_field_that_is_filled_in_is_dropped_under_saved(start, telegram, subtests):
    sayso = start(telegram)
    add_person(sayso, "Sam")
    owner = signed_in_client(sayso)
    by_ending = {"_seconds": "7 min", "quorum": "2", "on_timeout": "pause", "zone": "Africa/Accra"}
    by_ending |= {"hours.from": "21:00", "hours.to": "08:00", "domain": "db", "token": "agent", "": "high"}
    for stated in ({}, {"quiet_hours": NIGHT, "rules": [{"when": {"domain": "docs"}, "set": {}}]}):
        before = set_policy(sayso, **stated)
        html = owner.get("/settings/policy").text
        for name in re.findall(r'<(?:input|select)[^>]* id="policy-[^>]*name="(.+?)"', html):
            if name.endswith("position"):
                continue
            value = next(value for ending, value in by_ending.items() if name.endswith(ending))
            with subtests.test(name):
                set_policy(sayso, **stated)
                reply = send(owner, {name: "telegram" if re.search(r"\d\.to$", name) else value}, html)
                assert 'aria-invalid="true"' in reply.text or policy(sayso) != before


def test_clearing_a_time_removes_the_step_or_the_quiet_hours(start, telegram, ntfy, devices):
    sayso = start(telegram, ntfy)
    first, second = {"after_seconds": 60, "to": ["telegram"]}, {"after_seconds": 600, "to": ["ntfy"]}
    set_policy(sayso, ladder=[first, second], quiet_hours=NIGHT)
    phone = opened(sign_in(devices.new(), sayso), sayso)
    for label in ("Step 2, after", "From", "To"):
        phone.get_by_label(label, exact=True).first.clear()
    press(phone, "Save the policy")
    assert (policy(sayso)["ladder"], policy(sayso)["quiet_hours"]) == ([first], None)


@pytest.mark.parametrize(("chosen", "saved"), [("High or above", "high"), ("Nothing", None)])
def test_a_rule_may_change_only_what_rings_in_quiet_hours(sayso, phone, chosen, saved):
    set_policy(sayso, quiet_hours=NIGHT)
    new = rule(opened(phone, sayso), "Add a rule")
    new.get_by_label("Domain is").fill("database")
    new.get_by_label("Ring anyway for").select_option(chosen)
    press(phone, "Save the policy")
    assert policy(sayso)["rules"][0]["set"] == {"quiet_hours": NIGHT | {"except_from": saved}}


def test_quiet_hours_without_a_zone_take_the_one_that_is_shown(sayso, phone):
    expect(opened(phone, sayso).get_by_label("Time zone").first).to_have_attribute(
        "placeholder", "Europe/Berlin"
    )
    phone.get_by_label("From", exact=True).first.fill("10pm")
    phone.get_by_label("To", exact=True).first.fill("7:00")
    press(phone, "Save the policy")
    assert policy(sayso)["quiet_hours"] == NIGHT | {"zone": "Europe/Berlin", "except_from": None}


@pytest.mark.parametrize("scripts", [True, False])
def test_all_wrong_fields_are_marked_and_the_first_is_in_view(sayso, devices, scripts):
    set_policy(sayso, rules=[{"when": {"domain": name}, "set": {}} for name in "abc"])
    phone = sign_in(devices.new(java_script_enabled=scripts), sayso)
    phone.get_by_role("link", name="Settings").click()
    phone.get_by_label("Time zone").first.fill("Asia/Tokyo")
    phone.get_by_label("Ring anyway for").first.select_option("Critical")
    phone.get_by_label("From", exact=True).first.fill("22:00")
    phone.get_by_label("To", exact=True).first.fill("07:00")
    rule(phone, "Rule 1").get_by_label("Remove this rule").check()
    second = rule(phone, "Rule 2")
    for label, text in {"Token is": "nobody", "Step 2, after": "24", "People who must agree": "2"}.items():
        second.get_by_label(label).fill(text)
    press(phone, "Save the policy")

    expect(phone.locator("[aria-invalid]")).to_have_count(3)
    expect(phone.get_by_role("alert").get_by_role("link")).to_have_text(
        ["Rule 2 · Token is", "Rule 2 · People who must agree", "Rule 2 · Step 2, after"]
    )
    expect(second.get_by_label("Token is")).to_be_focused()
    expect(second.get_by_text("No token has that name")).to_be_in_viewport()
    for label in ("Token is", "Step 2, after", "People who must agree"):
        second.get_by_label(label).clear()
    press(phone, "Save the policy")
    assert (domains(sayso), policy(sayso)["quiet_hours"]) == ("bc", NIGHT)


def test_a_hidden_rule_is_pointed_out_and_moved_up_without_scripts(sayso, devices):
    narrow = {"when": {"domain": "db", "severity": "high"}, "set": {"on_timeout": "pause"}}
    set_policy(sayso, rules=[{"when": {"domain": "DB"}, "set": {}}, narrow])
    phone = sign_in(devices.new(java_script_enabled=False), sayso)
    phone.get_by_role("link", name="Settings").click()
    position = rule(phone, "Rule 2").get_by_label("Position")
    expect(position).to_have_accessible_description(re.compile("never applies, as rule 1 matches"))
    position.fill("1")
    rule(phone, "Rule 2").get_by_label("Deadline", exact=True).fill("1 h")
    press(phone, "Save the policy")
    assert policy(sayso)["rules"][0]["set"] == {"on_timeout": "pause", "timeout_seconds": 3600}
    expect(phone.get_by_text("never applies")).to_have_count(0)


def test_rules_go_to_the_positions_that_they_are_given(sayso):
    owner = signed_in_client(sayso)
    for changes, order in [
        ({"rules.0.position": "2"}, "bac"),
        ({"rules.0.position": "99"}, "bca"),
        ({"rules.0.position": "3", "rules.2.position": "1"}, "cba"),
        ({"rules.3.position": "1", "rules.3.when.domain": "n", "rules.1.remove": "on"}, "nac"),
    ]:
        set_policy(sayso, rules=[{"when": {"domain": name}, "set": {}} for name in "abc"])
        send(owner, changes)
        assert domains(sayso) == order


def test_a_step_after_the_deadline_is_saved_with_a_warning_beside_it(sayso, phone):
    opened(phone, sayso).get_by_label("Deadline").first.fill("1 h")
    phone.get_by_label("Step 1, after").first.fill("2 h")
    phone.get_by_label("Step 2, after").first.fill("0")
    press(phone, "Save the policy")
    late = "The deadline of 1 h passes before step 2, so it rings only if the step before it reaches nobody."
    expect(phone.get_by_role("status").filter(has_text=late)).to_be_in_viewport()
    expect(phone.get_by_label("Step 2, after").first).to_have_accessible_description(late)


def test_a_conflict_keeps_what_was_typed_and_is_not_skipped_by_a_refusal(sayso, phone):
    opened(phone, sayso).get_by_label("Deadline").first.fill("2")
    rule(phone, "Add a rule").get_by_label("Domain is").fill("mine")
    since = set_policy(sayso, threshold="high")
    press(phone, "Save the policy")
    phone.get_by_label("Deadline").first.fill("2 h")
    press(phone, "Save the policy")
    expect(phone.get_by_role("alert")).to_contain_text("has changed since you opened it")
    assert policy(sayso) == since
    press(phone, "Save the policy")
    assert (policy(sayso)["timeout_seconds"], domains(sayso)) == (7200, "mine")


@pytest.mark.parametrize(
    ("first", "second"), [("Save the policy", "Save the JSON"), ("Save the JSON", "Save the policy")]
)
def test_saving_the_fields_or_the_json_keeps_the_edits_to_the_other(sayso, phone, first, second):
    opened(phone, sayso).get_by_label("Deadline").first.fill("2 h")
    unfold(phone, "Edit as JSON")
    phone.get_by_label("The policy as JSON").fill('{"timeout_seconds": 24}')
    timeouts = {"Save the policy": 7200, "Save the JSON": 24}
    press(phone, first)
    expect(phone.get_by_text("That is still below, and is not saved")).to_be_visible()
    assert policy(sayso)["timeout_seconds"] == timeouts[first]
    press(phone, second)
    expect(phone.get_by_role("alert")).to_have_count(1)
    assert policy(sayso)["timeout_seconds"] == timeouts[second]
