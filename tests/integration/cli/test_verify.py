import json
import textwrap

import pytest

from tests.support.commands import run


@pytest.fixture
def wake(connected):
    asked = connected.ask("Déployer ?", confirm=True, action="release-7")
    connected.answer(asked, "reject")
    return connected.get(asked)


@pytest.fixture
def verify(capsys, tmp_path):
    def verify(content, *flags):
        (path := tmp_path / "saved").write_bytes(content if isinstance(content, bytes) else content.encode())
        return run(capsys, "verify", path, *flags)

    return verify


def test_a_genuine_receipt_is_status_0_whatever_was_decided(wake, capsys):
    ran = run(capsys, "verify", wake["receipt"])
    assert ran.status == 0
    assert all(fact in ran.out for fact in ("genuine", wake["wake_id"], "reject", "release-7"))
    assert json.loads(run(capsys, "verify", wake["receipt"], "--json").out)["sub"] == wake["wake_id"]


def test_a_file_is_read_as_people_save_it(wake, verify):
    pretty = json.dumps(wake, indent=2, ensure_ascii=False, sort_keys=True)
    for saved in json.dumps(wake), "\ufeff" + pretty.replace("\n", "\r\n"):
        assert "the wake matches it" in verify(saved).out
    for saved in f'"{wake["receipt"]}"\n', "\ufeff" + "\r\n".join(textwrap.wrap(wake["receipt"], 72)):
        assert verify(saved).out.startswith("The receipt is genuine.")


def test_a_wake_that_was_changed_is_not_believed(wake, verify):
    request = wake["request"] | {"question": "Something else?"}
    for change in {"decision": "approve"}, {"request": request}, {"receipt": wake["receipt"][:-8] + "A" * 8}:
        ran = verify(json.dumps(wake | change))
        assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)


def test_the_keys_are_never_those_of_the_server_that_the_receipt_names(
    wake, verify, start, connected, export
):
    export(SAYSO_URL=start().url)
    assert verify(wake["receipt"]).status == 1
    assert verify(wake["receipt"], "--url", connected.url).status == 0


def test_saved_keys_do_without_the_server(wake, verify, connected, tmp_path, monkeypatch):
    monkeypatch.setattr("sayso.client.wire._UNREACHABLE_TIMEOUT", 0)
    (keys := tmp_path / "keys.json").write_bytes(connected.nobody.get("/.well-known/jwks.json").content)
    connected.stop()
    assert verify(wake["receipt"], "--jwks", keys).status == 0
    assert verify(wake["receipt"]).status == 4
    keys.write_text("[]")
    assert verify(wake["receipt"], "--jwks", keys).status == 2


def test_what_holds_no_receipt_is_named(connected, verify):
    for content, cause in [
        ("", "neither a complete receipt"),
        (b"\xff\x00", "neither a complete receipt"),
        ('{"a": 1}', "not a wake"),
        (json.dumps(connected.ask("Still open?")), "no receipt"),
    ]:
        ran = verify(content)
        assert (ran.status, ran.err.count("\n")) == (1, 1)
        assert cause in ran.err
