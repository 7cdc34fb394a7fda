"""When an edit of the settings' files counts as finished."""

import asyncio

import pytest

from sayso.client.env_files import saved_file
from sayso.core.errors import CannotStart
from sayso.server.watch import Watch

WHOLE = "NTFY_URL=https://ntfy.example/topic\nTELEGRAM_ALLOWED_USERS=12,34\n"


@pytest.fixture
def edit():
    """`edit(text, …)` puts each text in the file for one look, and gives the variables that are taken up."""
    (file := saved_file()).parent.mkdir(parents=True, exist_ok=True)
    file.write_text(WHOLE)
    watch = Watch({"SAYSO_PORT": "1"})

    def edit(*texts):
        left = list(texts)

        async def sleep(_):
            if left:
                file.write_text(left.pop(0))

        return asyncio.run(watch.next_edit(sleep))

    return edit


def test_a_file_that_is_rewritten_slowly_is_taken_only_when_it_is_whole(edit):
    taken = edit(*[""] * 4, *[WHOLE.splitlines(keepends=True)[0]] * 8, WHOLE + "A=", WHOLE + "A=1\n")
    assert (taken["TELEGRAM_ALLOWED_USERS"], taken["A"]) == ("12,34", "1")


def test_a_file_that_stays_empty_is_meant_so(edit):
    assert "NTFY_URL" not in edit("")


def test_the_command_lines_flags_still_win(edit):
    assert edit(WHOLE + "SAYSO_PORT=2\n")["SAYSO_PORT"] == "1"


def test_a_shortened_last_line_counts_once_it_has_its_line_break(edit):
    with pytest.raises(CannotStart, match="stops in the middle of a line"):
        edit(WHOLE.removesuffix(",34\n"))
    assert edit(WHOLE.replace(",34", ""))["TELEGRAM_ALLOWED_USERS"] == "12"


def test_whole_lines_may_go_with_or_without_the_last_line_break(edit):
    assert "TELEGRAM_ALLOWED_USERS" not in edit(WHOLE.splitlines()[0])
