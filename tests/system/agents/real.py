"""The real coding agents, in a scratch home, with a scripted model and no network."""

import contextlib
import json
import os
import platform
import re
import subprocess
import sys
import time
from pathlib import Path

from tests.support import outside
from tests.support.waiting import eventually
from tests.system.agents import offline, terminal

FLAGGED = "touch flagged"
_PLATFORM = f"{sys.platform}-{'x64' if platform.machine() == 'x86_64' else 'arm64'}"


class RealAgent:
    path = ""  # of its program, if npm has no link to it
    interactive = ()

    def __init__(self, home, project, model):
        self.program = outside.installed(f"agents/node_modules/{self.path or f'.bin/{self.name}'}")
        self.home, self.project = home, project
        self.model = model
        node = os.path.dirname(outside.program("node"))
        self.environment = {"HOME": str(home), "PATH": f"{node}:/usr/bin:/bin", **self.variables()}
        path = home / self.settings_file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(self.settings())

    @contextlib.contextmanager
    def at_a_terminal(self, *ports, options=()):
        """The agent in tmux, ready for a prompt."""
        command, ports = [str(self.program), *self.interactive, *options], [self.model.port, *ports]
        environment = self.environment | {"LANG": "C.UTF-8", "SHELL": "/bin/bash"}
        with terminal.opened(command, ports, cwd=self.project, env=environment) as opened:
            opened.shows(self.ready)
            yield opened

    @contextlib.contextmanager
    def working(self, *ports, options=()):
        """The agent is at work without a terminal during the block, and has finished after it."""
        with offline.started(
            [self.program, *self.unattended, *options],
            [self.model.port, *ports],
            cwd=self.project,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as process:
            yield
            self.output, _ = process.communicate(timeout=150)
        assert not self.model.steps, self.output

    def has_shown_its_dialog_for(self, seconds):
        """A command that starts sooner could belong to another call."""
        [marker] = self.home.glob(".local/state/sayso/*/prompt-*")
        return time.time() - marker.stat().st_mtime > seconds

    def work(self, *ports):
        """What the agent told the model about each tool call."""
        with self.working(*ports):
            pass
        return self.model.results


class Claude(RealAgent):
    name = "claude"
    path = f"@anthropic-ai/claude-code-{_PLATFORM}/claude"
    settings_file = ".claude.json"
    unattended = ("--print", "go")
    interactive = ("--permission-mode", "default")
    ready = "❯"
    _KEY = "dummy-key-for-the-scripted-model"

    def variables(self):
        switches = ("AUTOUPDATER", "TELEMETRY", "ERROR_REPORTING")
        return {
            "ANTHROPIC_BASE_URL": self.model.url,
            "ANTHROPIC_API_KEY": self._KEY,
            "CLAUDE_CODE_MAX_RETRIES": "0",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            **{f"DISABLE_{name}": "1" for name in switches},
        }

    def settings(self):
        return json.dumps(
            {
                "hasCompletedOnboarding": True,
                "customApiKeyResponses": {"approved": [self._KEY[-20:]]},
                "projects": {str(self.project): {"hasTrustDialogAccepted": True}},
            }
        )

    def will_run(self, command):
        self.model.will_call("Bash", command=command, description="Leave a marker")

    def will_write(self, path):
        self.model.will_call("Write", file_path=str(self.project / path), content="#\n")

    def will_plan(self, text):
        def plan_file():
            return re.findall(rf"{re.escape(str(self.home))}/\.claude/plans/[\w-]+\.md", self.model.told)[0]

        self.model.will_call("Write", file_path=plan_file, content=text)
        self.model.will_call("ExitPlanMode")

    def add_form_server(self):
        settings = json.loads((path := self.home / self.settings_file).read_text())
        program = str(Path(__file__).with_name("form_server.py"))
        settings["mcpServers"]["forms"] = {"command": sys.executable, "args": [program]}
        path.write_text(json.dumps(settings))


class OpenCode(RealAgent):
    name = "opencode"
    path = f"opencode-{_PLATFORM}/bin/opencode"
    settings_file = ".config/opencode/opencode.json"
    unattended = ("run", "go")
    ready = "Ask anything"

    def variables(self):
        switches = ("AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD")
        # With a plugin in its folder, it first tries to fetch the package that has the plugins' types.
        return {"npm_config_offline": "true", **{f"OPENCODE_DISABLE_{name}": "1" for name in switches}}

    def settings(self):
        options = {"baseURL": f"{self.model.url}/v1", "apiKey": "dummy"}
        provider = {"anthropic": {"options": options, "models": {"scripted": {}}}}
        return json.dumps({"model": "anthropic/scripted", "provider": provider}, indent=2)

    def will_run(self, command):
        self.model.will_call("bash", command=command, description="Leave a marker")

    def will_write(self, path):
        self.model.will_call("write", filePath=str(self.project / path), content="#\n")

    def offers_patches(self):
        """It does so only to a model with such a name."""
        path = self.home / self.settings_file
        path.write_text(path.read_text().replace("scripted", "gpt-5"))

    def asks_before_everything(self):
        path = self.home / self.settings_file
        path.write_text(
            json.dumps(json.loads(path.read_text()) | {"permission": {"*": "ask", "question": "allow"}})
        )


class Codex(RealAgent):
    name = "codex"
    interactive = ("--dangerously-bypass-hook-trust",)
    without_prompts = ("--dangerously-bypass-approvals-and-sandbox",)
    permission_dialog = "Would you like to run"
    ready = "for shortcuts"
    settings_file = ".codex/config.toml"
    unattended = (
        *("exec", "go", "--skip-git-repo-check"),
        *("--dangerously-bypass-approvals-and-sandbox", "--dangerously-bypass-hook-trust"),
    )

    def variables(self):
        return {"MODEL_KEY": "dummy"}

    def settings(self):
        return f"""\
model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
mcp_optional_startup_grace_ms = 30_000 # or a busy machine starts the first turn without Sayso's tools
analytics.enabled = false
feedback.enabled = false

[notice.model_migrations]
"gpt-5.5" = "gpt-6-sol"

[features]
apps = false
plugins = false
daemon_auto_start = false
daemon_updates = false

[model_providers.scripted]
name = "scripted"
base_url = "{self.model.url}"
env_key = "MODEL_KEY"
wire_api = "responses"

[projects."{self.project}"]
trust_level = "trusted"
"""

    def will_run(self, command):
        self.model.will_call("exec_command", cmd=command, login=False)

    def will_prompt_for(self, command):
        outside_its_sandbox = {"sandbox_permissions": "require_escalated", "justification": "May I?"}
        self.model.will_call(
            "exec_command", cmd=command, login=False, yield_time_ms=30_000, **outside_its_sandbox
        )

    def will_ask(self, terminal, *question):
        terminal.press("BTab")  # it asks only in plan mode
        self.model.will_call("request_user_input", questions=[_question(*question) | {"id": "first"}])

    def takes_over(self, terminal, line):
        terminal.type(line)

    def will_write(self, path):
        self.model.will_call(
            "apply_patch", input=f"*** Begin Patch\n*** Add File: {path}\n+#\n*** End Patch\n"
        )


class Gemini(RealAgent):
    name = "gemini"
    interactive = ("--model", "gemini-2.5-pro")
    without_prompts = ("--approval-mode", "yolo")
    ready = "Type your message"
    permission_dialog = "Allow once"
    settings_file = ".gemini/settings.json"
    unattended = ("--prompt", "go", "--model", "gemini-2.5-pro", "--approval-mode", "yolo")

    def variables(self):
        return {
            "GOOGLE_GEMINI_BASE_URL": self.model.url,
            "GEMINI_API_KEY": "dummy",
            "GEMINI_CLI_TRUST_WORKSPACE": "true",
            "GEMINI_CLI_NO_RELAUNCH": "true",
        }

    def settings(self):
        return json.dumps(
            {
                "security": {"auth": {"selectedType": "gemini-api-key"}},
                "general": {"enableAutoUpdate": False},
                "privacy": {"usageStatisticsEnabled": False},
                "telemetry": {"enabled": False},
                "tools": {"useRipgrep": False},
            },
            indent=2,
        )

    def will_run(self, command):
        self.model.will_call("run_shell_command", command=command)

    will_prompt_for = will_run

    def will_ask(self, terminal, *question):
        self.model.will_call("ask_user", questions=[_question(*question) | {"type": "choice"}])

    def takes_over(self, terminal, line):
        terminal.press("Escape")
        terminal.shows("Request cancelled")
        eventually(lambda: not list(self.home.glob(".local/state/sayso/*/turn-*")))
        terminal.type(line)

    def will_write(self, path):
        self.model.will_call("write_file", file_path=path, content="#\n")


def _question(text, *labels):
    options = [{"label": label, "description": "One way"} for label in labels]
    return {"question": text, "header": "Choice", "options": options}
