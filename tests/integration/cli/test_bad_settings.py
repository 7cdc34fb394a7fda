import re

import pytest

from tests.support.commands import run


@pytest.mark.parametrize(
    "command",
    [
        *("ask Go?", "verify eyJa.b.c", "pair", "install claude"),
        *("serve", "setup --channel=telegram", "login", "log", "backup copy.db", "rotate-key"),
    ],
)
@pytest.mark.usefixtures("new_user")
def test_a_bad_setting_is_named_in_one_line(capsys, export, command):
    export(SAYSO_URL="not an address", SAYSO_PORT="not a port")
    ran = run(capsys, *command.split())
    assert (ran.status in (1, 2), ran.err.count("\n")) == (True, 1)
    assert re.match("sayso: SAYSO_(URL|PORT)", ran.err)
