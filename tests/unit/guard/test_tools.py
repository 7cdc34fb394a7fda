"""File tools and MCP calls."""

import pytest

from tests.support.guard import judge_tool, judge_write
from tests.unit.guard.corpus import SOME_PROJECT


@pytest.mark.parametrize(
    "path",
    [
        *(
            ".claude/settings.json",
            ".claude/settings.local.json",
            "src/../.sayso.toml",
            "~/.codex/hooks.json",
        ),
        *("/home/dev/.config/sayso/guard.toml", "~/.gemini/settings.json", ".github/hooks/sayso.json"),
        *("C:\\Users\\dev\\.cursor\\hooks.json", "~/.local/share/sayso/sayso.db"),
    ],
)
def test_writing_to_the_guards_own_files_asks(path):
    assert judge_write(["README.md", path], SOME_PROJECT, local=False).rule == "guard.files"


@pytest.mark.parametrize("path", ["src/sayso/app.py", ".claude/commands/a.md", "settings.json", "~/.bashrc"])
def test_other_edits_pass(path):
    assert not judge_write([path], SOME_PROJECT, local=False)


def test_a_link_to_the_guards_files_is_followed(home):
    (home / "notes.json").symlink_to(home / ".claude" / "settings.json")
    assert judge_write(["notes.json"], str(home)).rule == "guard.files"


@pytest.mark.parametrize("tool", ["delete_repository", "dropTable", "bucket-purge", "pods_delete"])
def test_a_tool_that_destroys_by_its_name_asks(tool):
    assert f"acme/{tool}" in judge_tool("acme", tool, SOME_PROJECT, local=False).reason


@pytest.mark.parametrize("tool", ["list_deleted", "get_delete_status", "drag_and_drop", "wake_human"])
def test_other_tools_pass(tool):
    assert not judge_tool("acme", tool, SOME_PROJECT, local=False)
