"""The real Codex and Gemini CLIs, in a scratch home, with a scripted model and no network."""

import contextlib
import json
import os
import subprocess

from tests.support import outside
from tests.system.agents import offline


class RealAgent:
    def __init__(self, home, project, model):
        self.program = outside.installed(f"agents/node_modules/.bin/{self.name}")
        self.project = project
        self.model = model
        node = os.path.dirname(outside.program("node"))
        self.environment = {"HOME": str(home), "PATH": f"{node}:/usr/bin:/bin", **self.variables()}
        path = home / self.settings_file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(self.settings())

    @contextlib.contextmanager
    def working(self, *ports):
        """The agent is at work during the block, and has finished after it."""
        with offline.started(
            [self.program, *self.unattended],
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
        assert len(self.model.results) == len(self.model.calls), self.output

    def work(self, *ports):
        """What the agent told the model about each tool call."""
        with self.working(*ports):
            pass
        return self.model.results


class Codex(RealAgent):
    name = "codex"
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
analytics.enabled = false
feedback.enabled = false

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

    def will_write(self, path):
        self.model.will_call(
            "apply_patch", input=f"*** Begin Patch\n*** Add File: {path}\n+#\n*** End Patch\n"
        )


class Gemini(RealAgent):
    name = "gemini"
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

    def will_write(self, path):
        self.model.will_call("write_file", file_path=path, content="#\n")
