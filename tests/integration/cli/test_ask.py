"""`sayso ask` with a real server."""

import pytest

from tests.support.commands import meanwhile, open_wake, run
from tests.support.steps import OPTIONS, listed, picture, set_policy
from tests.support.waiting import free_port


def test_a_picture_goes_out_and_a_secret_comes_back_across_a_restart(connected, tmp_path):
    (tmp_path / "captcha.jpg").write_bytes(picture("JPEG"))
    with meanwhile("ask", "What does it say?", "--image", tmp_path / "captcha.jpg", "--secret") as running:
        running.shows("Asked: ")
        connected.restart()
        wake = connected.answer(open_wake(connected), text="042 xkq")
        ran = running.end()
    assert (ran.status, ran.out, "xkq" in ran.err) == (0, "042 xkq\n", False)
    assert (len(listed(connected)), "image" in str(wake["request"])) == (1, True)


def test_a_recommendation_that_the_policy_takes_is_an_answer(connected, capsys):
    set_policy(connected, threshold="high")
    options = [f"--option={option['id']}={option['label']}" for option in OPTIONS]
    ran = run(capsys, "ask", "How?", *options, "--recommend", "flag")
    assert (ran.status, ran.out) == (0, "Use a flag\n")
    assert "by policy" in ran.err


def test_a_wrong_token_is_status_4_with_the_fix(connected, capsys, export):
    export(SAYSO_TOKEN="mistyped")
    ran = run(capsys, "ask", "Deploy?", "--confirm")
    assert (ran.status, ran.out, ran.err.count("\n")) == (4, "", 1)
    assert "SAYSO_TOKEN" in ran.err


@pytest.mark.parametrize("policy", [{}, {"timeout_seconds": 600, "on_timeout": "pause"}])
def test_no_answer_in_time_is_status_3_and_leaves_nothing_open(connected, policy):
    set_policy(connected, **policy)
    with meanwhile("ask", "Deploy?", "--confirm", "--timeout", "600") as running:
        running.shows("Asked: ")
        connected.advance(601)
        ran = running.end()
    assert (ran.status, listed(connected)[0]["status"]) == (3, "timeout_rejected")


def test_no_server_is_status_4(capsys, monkeypatch):
    monkeypatch.setattr("sayso.client.wire._UNREACHABLE_TIMEOUT", 0)
    monkeypatch.setenv("SAYSO_URL", url := f"http://127.0.0.1:{free_port()}")
    ran = run(capsys, "ask", "Deploy?", "--confirm")
    assert (ran.status, ran.err) == (4, f"sayso: Cannot reach Sayso at {url}: nothing answers there.\n")
