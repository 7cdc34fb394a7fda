"""Which `.env` a server process reads, also when `scripts/serve` starts it."""

import shlex
import shutil
import sys

import httpx
import pytest

from tests.support.commands import as_a_process, run
from tests.support.env_files import write
from tests.support.outside import ROOT

LISTENING = r"listening on (\S+)\n(?s:.*)Deploy"


pytestmark = pytest.mark.usefixtures("project")


def test_a_projects_own_bot_and_key_stay_its_own(project, telegram):
    write(project / ".env", **telegram.settings, API_KEY="the-shops-key", HIL_HARD_TIMEOUT="never")
    with as_a_process(project, "serve", "--port=0") as server:
        url = server.shows(LISTENING)[1]
        with httpx.Client(base_url=url, trust_env=False) as http:
            assert http.get("/healthz").json()["channels"] == {}
            asked = http.post(
                "/api/wake", json={"question": "Go?"}, headers={"authorization": "Bearer the-shops-key"}
            )
        server.shows("The .env in this folder was not read")
    assert (asked.status_code, telegram.requests) == (401, [])


@pytest.fixture
def checkout(tmp_path):
    """With the real `scripts/serve`, and this environment as its installed one."""
    root = tmp_path / "my checkout"
    (root / "scripts").mkdir(parents=True)
    shutil.copy(ROOT / "scripts/serve", root / "scripts")
    (root / "scripts/install").symlink_to(shutil.which("true"))
    (root / ".venv").symlink_to(sys.prefix)
    return root


@pytest.mark.parametrize(
    ("case", "data"),
    [
        ("in the checkout", "my checkout/data"),
        ("in a project", "my checkout/data"),
        ("with the option", "project/other"),
        ("with the variable", "project/other"),
        ("with no file", None),
    ],
)
def test_scripts_serve_names_the_checkouts_file(
    checkout, project, tmp_path, home, monkeypatch, capsys, case, data
):
    write(project / ".env", API_KEY="the shop's")
    write(project / "other.env", SAYSO_DATA_DIR="other")
    if data:
        write(checkout / ".env", SAYSO_DATA_DIR="data")
    if case == "with the variable":
        monkeypatch.setenv("SAYSO_ENV_FILE", "other.env")
    option = ["--env-file=other.env"] if case == "with the option" else []
    folder = checkout if case == "in the checkout" else project
    with as_a_process(folder, "--port=0", *option, program=[checkout / "scripts/serve"]) as server:
        url = server.shows(LISTENING)[1]
        login = server.shows("`sayso (login.*)` prints")[1]
        monkeypatch.delenv("SAYSO_ENV_FILE", raising=False)
        monkeypatch.chdir(tmp_path)
        assert run(capsys, *shlex.split(login)).out.startswith(url)
    stores = [*tmp_path.glob("*/*/sayso.db"), *home.rglob("sayso.db")]
    assert [store.parent for store in stores] == [tmp_path / data if data else home / ".local/share/sayso"]


def test_scripts_serve_does_not_choose_between_two_servers_files(checkout, project):
    write(checkout / ".env", SAYSO_DATA_DIR="data")
    write(project / ".env", SAYSO_DATA_DIR="data")
    with as_a_process(project, "--port=0", program=[checkout / "scripts/serve"]) as server:
        ran = server.end()
    assert (ran.status, "--env-file .env" in ran.err, (checkout / "data").exists()) == (1, True, False)


def test_python_m_sayso_imports_none_of_a_projects_modules(project):
    (project / "typer.py").write_text("raise SystemExit(9)")
    with as_a_process(project, "--version") as running:
        assert running.end().status == 0
