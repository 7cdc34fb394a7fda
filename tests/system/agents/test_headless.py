"""What holds for every real agent that runs without a keyboard."""

import pytest

from tests.support import conversations
from tests.system.agents.real import Claude, Codex, Gemini, OpenCode


@pytest.mark.parametrize("kind", [Claude, Codex, Gemini, OpenCode], ids=lambda kind: kind.name)
def test_the_switch_does_not_hold_it_at_its_end(real, server, chat, kind):
    agent = real(kind)
    conversations.go_away(server)
    agent.model.will_say("All done.")
    agent.work(server.port)
    assert not chat.said("All done.").buttons
    conversations.reaches(server, "ended")
