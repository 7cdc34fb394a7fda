"""The example in "Adding a channel", installed as the page says, then run by set-up, a server and doctor."""

import ast
import importlib
import json
import re
import sys

import pytest
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from sayso import channels
from sayso.cli.server import setup
from sayso.client import env_files
from tests.support.commands import run
from tests.support.fakes.apprise import FakeApprise
from tests.support.fakes.platform import Message
from tests.support.outside import ROOT
from tests.support.waiting import eventually, free_port

PAGE = (ROOT / "docs/channels.md").read_text(encoding="utf-8")
PUBLIC_URL = "https://sayso.example"


class FakeBeeper(FakeApprise):
    """The service that the page describes. As with Apprise, a message has a link and no buttons."""

    def app(self):
        async def account(request):
            known = request.headers["authorization"] == f"Bearer {self.key}"
            return JSONResponse({"name": "olive"}, 200 if known else 401)

        async def send(request):
            sent = await request.json()
            self.messages.append(Message(str(len(self.messages)), sent["to"], sent["text"]))
            return JSONResponse({"id": self.messages[-1].id})

        return Starlette(routes=[Route("/me", account), Route("/messages", send, methods=["POST"])])


@pytest.fixture
def beeper(tmp_path, monkeypatch):
    (tmp_path / "beeper").mkdir()
    (tmp_path / "beeper/__init__.py").touch()
    for name, source in re.findall(
        r"```python\n# src/sayso/channels/(beeper/\S+)\n(.*?)```", PAGE, re.DOTALL
    ):
        (tmp_path / name).write_text(source, encoding="utf-8")
    (line,) = re.findall(r'^ *"beeper": .*', PAGE, re.MULTILINE)
    with monkeypatch.context() as patch, FakeBeeper() as fake:
        patch.setattr(channels, "__path__", [*channels.__path__, str(tmp_path)])
        patch.setattr(channels, "_SPECS", channels._SPECS | ast.literal_eval(f"{{{line}}}"))
        importlib.reload(setup)  # it collects the channels' flags when it is imported
        yield fake
    importlib.reload(setup)
    for name in [name for name in sys.modules if name.startswith("sayso.channels.beeper")]:
        del sys.modules[name]


def test_the_example_is_set_up_rings_and_is_checked_by_doctor(beeper, start, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("SAYSO_PORT", str(free_port()))
    monkeypatch.setattr("sayso.server.logs.configure", lambda *_: None)  # it would take over pytest's own
    flags = ["--server", beeper.url, "--token", beeper.key, "--to", " 42 ", "--public-url", PUBLIC_URL]
    assert run(capsys, "setup", "--channel", "beeper", *flags, "--no-test").status == 0

    sayso = start(**env_files.read_file(env_files.saved_file()))
    wake = sayso.ask("Deploy?", confirm=True)
    message = beeper.card("Deploy?")
    assert message.address == "42"
    assert "Approve" in sayso.nobody.get(beeper.link(message).removeprefix(PUBLIC_URL)).text
    eventually(
        lambda: sayso.get(wake)["deliveries"] == [{"channel": "beeper", "state": "sent", "error": None}]
    )
    sayso.advance(601)
    beeper.said("Still waiting")
    sayso.stop()

    def doctor():
        monkeypatch.setenv("SAYSO_URL", sayso.url)
        printed = run(capsys, "doctor", "--json").out
        return next(
            each
            for each in json.loads(printed[printed.index("{\n") :])["findings"]
            if each["check"] == "beeper"
        )

    assert doctor()["detail"] == "Ready, as olive"
    monkeypatch.setenv("BEEPER_TOKEN", "mistyped")
    assert doctor()["fix"] == "Check BEEPER_TOKEN."
