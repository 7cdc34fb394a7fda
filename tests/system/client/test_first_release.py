"""The client, hook and server of 0.1.0 with those of today. That release is taken from git's history."""

import io
import json
import os
import subprocess
import sys
import tarfile

import pytest

from sayso import Client, ServerTooOld, require_approval
from tests.support import agents
from tests.support.commands import open_wake, run
from tests.support.harness import ProcessServer
from tests.support.hook import hook_reply
from tests.support.kinds import FORM, PLAN, TOOL
from tests.support.outside import ROOT
from tests.support.steps import claims, listed, on_disk
from tests.support.waiting import meanwhile

RELEASE = "db8e377"
SECRET = "VDqALn%XFS0.qjt"
FOUND_ONLY_NOW = f"SELECT crypt('{SECRET}', gen_salt('bf'));"
TAKEN_FOR_A_SECRET_THEN = "dropuser --no-password reporting2"


@pytest.fixture(scope="module")
def released(new_folder):
    """The environment in which Python imports the release."""
    archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip(f"this checkout has no commit {RELEASE}")
    folder = new_folder()
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(files.extractfile(member).read())
    return {"PYTHONPATH": str(folder / "src")}


@pytest.fixture
def old_server(released, new_folder, telegram, monkeypatch):
    server = ProcessServer(new_folder(), [telegram], released)
    monkeypatch.setenv("SAYSO_URL", server.url)
    monkeypatch.setenv("SAYSO_TOKEN", server.token)
    try:
        server.start()
        yield server
    finally:
        server.close()


def run_old(released, sayso, code, typed=""):
    environment = os.environ | released | {"SAYSO_URL": sayso.url, "SAYSO_TOKEN": sayso.token}
    ran = subprocess.run(
        [sys.executable, "-c", code],
        env=environment,
        input=typed,
        capture_output=True,
        text=True,
        check=False,
    )
    return ran.stdout + ran.stderr


@pytest.mark.parametrize(
    ("asking", "answer", "printed"),
    [
        (f"confirm({FOUND_ONLY_NOW!r})", {"option": "approve", "note": "Go"}, "True"),
        (
            f"ask('Which?', options=['a', 'b'], context_summary={FOUND_ONLY_NOW!r}).decision",
            {"option": "b"},
            "b",
        ),
        ("ask('Which code?', secret=True).answer", {"text": "042917"}, "042917"),
    ],
    ids=["confirm", "options", "secret"],
)
def test_the_old_client_verifies_an_answer_of_this_server(released, sayso, asking, answer, printed):
    running = meanwhile(run_old, released, sayso, f"import sayso; print(sayso.Client().{asking})")
    wake = sayso.answer(open_wake(sayso), **answer)
    assert running.result().strip() == printed
    given_to_it = claims(sayso, sayso.get(wake))["request_sha256"]
    assert given_to_it != claims(sayso, wake)["request_sha256"]
    assert not any(text.encode() in on_disk(sayso) for text in (SECRET, given_to_it))


def test_the_old_hook_lets_an_approved_command_run(released, sayso, project):
    call = json.dumps(agents.shell_call("claude", f"git push --force origin main # {FOUND_ONLY_NOW}"))
    hook = "import sys; from sayso.guard.hook import main; sys.argv[1:] = ['--agent', 'claude']; main()"
    running = meanwhile(run_old, released, sayso, hook, call)
    wake = sayso.answer(open_wake(sayso), "approve")
    assert agents.approves("claude", running.result())
    assert SECRET not in json.dumps(wake)


def test_this_client_asks_an_old_server_nothing_that_it_would_show_in_part(old_server, telegram, capsys):
    for fields in ({"form": FORM}, {"tool": TOOL}, {"document": PLAN, "confirm": True}, {"text": True}):
        with pytest.raises(ServerTooOld, match=f"too old for {next(iter(fields))}"):
            Client().ask("Go?", **fields)
    with pytest.raises(ServerTooOld):
        require_approval(lambda: pytest.fail("it ran"))()
    ran = run(capsys, "notify", "Done")
    assert (ran.status, "too old for notices" in ran.err) == (4, True)
    assert (listed(old_server), telegram.messages) == ([], [])


def test_this_client_and_hook_verify_the_answers_of_an_old_server(old_server, capsys, project):
    running = meanwhile(run, capsys, "ask", TAKEN_FOR_A_SECRET_THEN, "--confirm")
    assert (
        "[redacted:" in old_server.answer(open_wake(old_server), "approve", note="Go")["request"]["question"]
    )
    assert running.result().status == 0
    running = meanwhile(Client().ask, "Which code?", secret=True)
    old_server.answer(open_wake(old_server), text="042917")
    assert running.result().answer == "042917"
    call = agents.shell_call("claude", "git push --force origin main")
    for options in ((), ("--events", "on")):
        running = meanwhile(hook_reply, call, "--agent", "claude", *options)
        old_server.answer(open_wake(old_server), "approve")
        assert agents.approves("claude", running.result())
