"""What an agent's `hook.py` is written with.

The hook loads every agent's `hook.py` before each tool call, so even `typing`, `re` and `json` are too slow
to import there.
"""

from __future__ import annotations

from _json import encode_basestring_ascii

from sayso.agents.payload import parsed, text_in
from sayso.guard.protected import Protected

Payload = dict[str, object]
Fields = Payload | set[str]  # only to test with `in`: a payload, or the quoted words of an unreadable one


class AgentHook:
    """Describes one agent to the hook. The agent's `hook.py` subclasses it as `Hook`."""

    dialect: Dialect

    # How to recognise its payloads. An agent that sets none of these is recognised by `--agent` alone.
    own_fields: tuple[str, ...] = ()  # top-level fields that no other agent sends
    own_events: tuple[str, ...] = ()  # values of `hook_event_name` that no other agent sends
    always_identifiable = False  # whether every payload has one of those
    also_runs: tuple[str, ...] = ()  # other agents whose hook entries it runs as well

    # What the guard judges. The lists of all agents are joined, so a wrong guess at the sender hides no call.
    events: tuple[str, ...] = ()  # the events that come before a tool call
    shell_tools: tuple[str, ...] = ()  # always run a command
    terminal_tools: tuple[str, ...] = ()  # may carry a command, or may only watch or read a terminal
    file_tools: tuple[str, ...] = ()
    # The arguments of those tools that hold the command, its folder, and the path of a file.
    command_keys: tuple[str, ...] = ()
    folder_keys: tuple[str, ...] = ()
    path_keys: tuple[str, ...] = ()

    protected: Protected  # every file that can switch the hook off; the guard asks before one is changed

    fresh_shell = False  # whether each command gets a new shell, with no variables from earlier commands
    honours_long_timeout = False  # whether it is known to let a hook wait for hours
    needs_a_banner = False  # nothing that its entry holds can say where to answer while the guard waits

    def resembles(self, fields: Fields) -> bool:
        """Whether a payload is probably this agent's, judging by fields that other agents might also send."""
        return False

    def dialect_for(self, fields: Fields, event: object) -> Dialect:
        """How to reply to a payload of this agent."""
        if event == "PermissionRequest" and event in self.events:
            return Dialect(self.dialect.agent, self.dialect.title, **_PERMISSION_REQUEST)
        return self.dialect

    def amend(self, use: ToolUse, payload: Payload) -> None:
        """Fill in what this agent sends in fields of its own. It is called with every agent's payloads."""


class Rewake(str):
    """A reply that goes to standard error with exit status 2, which wakes an agent that is idle."""


class ToolUse:
    """What a payload says about a tool call, read from the fields that most agents share."""

    def __init__(self, payload: Payload) -> None:
        self.event = text_in(payload, "hook_event_name")
        self.tool = text_in(payload, "tool_name")
        self.arguments = parsed(payload.get("tool_input"))  # an object, or raw text such as a patch
        self.id = text_in(payload, "tool_use_id")
        self.conversation = text_in(payload, "session_id")
        self.cwd = text_in(payload, "cwd")
        self.mcp: tuple[str, str] | None = None  # server and tool, if the payload names them separately
        self.shown_as = ""  # the tool's name for the person, if that differs from `tool`
        self.shell_arguments: dict[str, object] = {}  # where to find the command, if not in `arguments`
        self.only_reads = False  # a file tool that writes nothing in this call
        self.bash_may_be_powershell = False  # the tool named "Bash" runs PowerShell on Windows


class Dialect:
    """An agent's replies, as JSON. `$text` stands for the reason for a denial, or for a note to the model.

    A reply must have no other keys: some agents run the command after a denial with an unknown key.
    """

    def __init__(
        self,
        agent: str,
        title: str,
        *,
        denial: str,
        approval: str = "",
        approval_with_note: str = "",
        no_opinion: str = "",
        no_opinion_with_note: str = "",
    ) -> None:
        self.agent = agent  # its name in the registry
        self.title = title
        self.no_opinion = no_opinion
        self._no_opinion_with_note = no_opinion_with_note
        self._denial = denial
        self._approval = approval
        self._approval_with_note = approval_with_note

    def denied(self, reason: str) -> str:
        return _filled(self._denial, reason)

    def passed(self, note: str) -> str:
        """No opinion, with a note for the model where the agent takes one without an approval."""
        if note and self._no_opinion_with_note:
            return _filled(self._no_opinion_with_note, note)
        return self.no_opinion

    def approved(self, note: str | None = None) -> str:
        if note and self._approval_with_note:
            return _filled(self._approval_with_note, note)
        return self._approval


def _filled(reply: str, text: str) -> str:
    # Half a surrogate pair would make a strict parser discard the reply.
    return reply.replace("$text", encode_basestring_ascii(text.encode(errors="replace").decode()))


def _output(event: str, fields: str) -> str:
    return f'{{"hookSpecificOutput":{{"hookEventName":"{event}",{fields}}}}}'


# Replies that several agents understand, as arguments for `Dialect`.
_ALLOW = '"permissionDecision":"allow","permissionDecisionReason":"Approved through Sayso."'
PRE_TOOL_USE = {
    "denial": _output("PreToolUse", '"permissionDecision":"deny","permissionDecisionReason":$text'),
    "approval": _output("PreToolUse", _ALLOW),
    "approval_with_note": _output("PreToolUse", _ALLOW + ',"additionalContext":$text'),
    "no_opinion_with_note": _output("PreToolUse", '"additionalContext":$text'),
}
_PERMISSION_REQUEST = {  # the agent is about to show a prompt of its own
    "denial": _output("PermissionRequest", '"decision":{"behavior":"deny","message":$text}'),
    "approval": _output("PermissionRequest", '"decision":{"behavior":"allow"}'),
}
