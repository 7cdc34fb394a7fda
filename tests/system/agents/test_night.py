"""A whole night with the real Claude Code. One prompt is typed; everything else comes from Telegram."""

import subprocess

from tests.support import conversations
from tests.support.waiting import eventually
from tests.system.agents.real import Claude

DATABASE = {
    "question": "Which database?",
    "header": "Database",
    "multiSelect": False,
    "options": [
        {"label": "Postgres", "description": "A server"},
        {"label": "SQLite", "description": "A file"},
    ],
}


def git(folder, *arguments):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *arguments]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout.strip()


def test_a_night_from_the_phone(real, server, chat, home, project, tmp_path):
    git(tmp_path, "init", "--bare", "remote.git")
    git(project, "init", "--initial-branch", "main")
    git(project, "remote", "add", "origin", "../remote.git")
    git(project, "commit", "--allow-empty", "--message", "First")
    git(project, "push", "origin", "main")
    git(project, "commit", "--allow-empty", "--amend", "--message", "Reworded")
    agent = real(Claude)
    model = agent.model
    agent.will_plan("# Orders\n\n1. Add the table\n2. Backfill")
    model.will_call("AskUserQuestion", questions=[DATABASE])
    agent.will_run("python3 -c \"open('made.txt', 'w')\"")
    agent.will_run("git push --force origin main")  # to the scratch remote, which the test means to overwrite
    model.will_fail(429, "Rate limit reached")
    model.will_say("Tests pass. Shall I open the PR?")
    model.will_say("The PR is open.")

    def card(words):
        eventually(lambda: words in chat.shown, 60)
        return chat.card(words)

    with agent.at_a_terminal(server.port, options=["--permission-mode", "plan"]) as terminal:
        chat.type("/away")
        chat.said("You are away")
        terminal.type("Add the orders table")

        plan = card("Backfill")
        assert "Claude Code · app (main) on " in plan.text
        chat.tap(plan, "Add note")
        chat.type("Keep the old table", replying_to=chat.said("Type your note"))
        chat.said("note is saved")
        chat.tap(plan, "Approve")

        chat.tap(card("Which database?"), "Fill in")
        assert "Keep the old table" in model.told
        chat.tap(chat.card("1 of 1"), "SQLite")
        chat.tap(
            eventually(lambda: [each for each in chat.messages if "Send" in str(each.buttons)])[0], "Send"
        )

        prompt = card("made.txt")
        assert "SQLite" in model.results[-1]
        assert "Its reason: Leave a marker" in prompt.text
        chat.tap(prompt, "Approve")

        push = card("git push --force")
        assert (project / "made.txt").exists()
        assert not [label for label in push.buttons if "conversation" in label]
        server.restart()
        assert git(tmp_path / "remote.git", "log", "--format=%s", "main") == "First"
        chat.tap(push, "Approve")

        failure = card("rate limit")
        assert git(tmp_path / "remote.git", "log", "--format=%s", "main") == "Reworded"
        conversations.reaches(server, "failed")
        model.recover()
        chat.tap(failure, "Retry")

        chat.type("Yes, as a draft", replying_to=card("Shall I open the PR?"))
        card("The PR is open.")
        assert "Sayso relays a reply" in model.told
        assert "Yes, as a draft" in model.told
        conversations.reaches(server, "idle")
        chat.type("/status")
        assert "The PR is open." in chat.said("idle").text
        terminal.run("kill-pane")
        conversations.reaches(server, "ended")
        eventually(lambda: not list(home.glob(".local/state/sayso/*/")))  # its watcher has gone
    eventually(lambda: not chat.buttons)
