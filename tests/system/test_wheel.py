"""Sayso as people install it: away from the checkout, with only the dependencies that it declares."""

import re
import shutil
import subprocess
import sys
import zipfile

import httpx
import pytest

from tests.support.commands import as_a_process
from tests.support.distributions import files, source, uv, venv
from tests.support.outside import ROOT
from tests.support.waiting import free_port

__all__ = ["source", "venv"]

pytestmark = pytest.mark.timeout(600)


def test_a_git_url_installs_every_file_of_the_source(source, tmp_path):
    install = ["pip", "install", "--python", sys.executable, "--no-deps", "--target", "installed"]
    uv(*install, f"git+{source.as_uri()}", cwd=tmp_path)
    assert files(tmp_path / "installed/sayso") == files(source / "src/sayso")


def test_a_wheel_has_every_file_and_does_the_main_job_with_all_its_web_assets(source, venv, tmp_path):
    uv("build", "--wheel", cwd=source)
    [wheel] = source.glob("dist/*.whl")
    with zipfile.ZipFile(wheel) as built:
        assert {path.as_posix() for path in files(source / "src")} <= set(built.namelist())
    uv("pip", "install", "--python", venv, "-c", ROOT / "constraints.txt", wheel, cwd=tmp_path)
    shutil.rmtree(source)
    sayso, url = [venv / "bin/sayso"], f"http://127.0.0.1:{(port := free_port())}"
    (serving := tmp_path / "serving").mkdir()

    with (
        as_a_process(serving, "serve", f"--port={port}", program=sayso) as server,
        httpx.Client(
            base_url=url, headers={"Origin": url}, follow_redirects=True, trust_env=False
        ) as browser,
    ):
        link = server.shows(rf"(?s)Sign in.*?({url}/\S+).*Deploy")[1]
        inbox = str(submit(browser, link).raise_for_status().url).rstrip("/")  # with its page key
        with as_a_process(tmp_path, "ask", "Deploy?", "--confirm", "--json", program=sayso) as asking:
            room = asking.shows(r"Asked: (\S+)\n")[1].replace(url, inbox)
            pages = [
                browser.get(page).raise_for_status().text
                for page in (f"{inbox}/", room, f"{inbox}/history", f"{inbox}/settings")
            ]
            submit(browser, room, choice=re.search(r'name="choice" value="(\d+)"', pages[1])[1])
            assert asking.end().status == 0

        assets = set(re.findall(r'"(/static/[^"]+)"', "".join(pages)))
        kinds = {re.search(r"\.(\w+)(\?|$)", asset)[1] for asset in assets}
        assert kinds == {"css", "js", "svg", "png", "webmanifest"}
        for path in *assets, "/llms.txt", "/openapi.json":
            assert browser.get(path).raise_for_status().content
        subprocess.run([*sayso, "verify", tmp_path / "out"], check=True, cwd=tmp_path)


def submit(browser, page, **fields):
    hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', browser.get(page).text)
    return browser.post(page, data=dict(hidden, **fields)).raise_for_status()
