"""The tools' descriptions and schemas, written for a model.

The input schemas use neither `$ref` nor `anyOf`, which some hosts drop or refuse. They say what is best to
send; what is accepted is wider, and is up to `Ask`.
"""

from typing import Any

from mcp.types import Tool, ToolAnnotations

from sayso.core import limits
from sayso.core.report import Report
from sayso.core.request import Severity

INSTRUCTIONS = (
    "Sayso reaches the person you work for on their phone or in chat, even when they are away or asleep. "
    "Call wake_human before a step that is destructive, costly or hard to undo, and when you are blocked on "
    "something that only they can decide or provide. Until they answer, keep calling wait_for_wake. "
    "To tell them something that needs no answer, call notify_human. "
    "Every result has a field `next`: do what it says. Silence is never a yes."
)

_STATUSES = """\
Act on `status`, and read `next`:
- pending, acked, timeout_paused: no answer yet. Do not go ahead and do not ask again: call wait_for_wake.
- resolved: `decision` is the chosen option's id, or `reply` with the typed text in `answer`. Follow `note`. \
With confirm, only the decision `approve` is a yes. A form's is `submit`, with `values`. A tool call's may \
be `edited`: run it only with `values` in place of those arguments.
- timeout_auto_recommended: nobody answered, and the owner's policy took your recommendation. Do only that.
- timeout_rejected, cancelled: do not go ahead. Report what is blocked."""

_WAKE_HUMAN = f"""\
Ask the person you work for, wherever they are, and get their decision.

Use it before a step that is destructive, costly or hard to undo; when a choice is theirs to make; or when \
you need something that only they have, such as a sign-in code. Do not use it for what you can find out \
yourself, as it may wake them, nor for news: that is notify_human.

They read it on a phone and have not seen your work, so make the question stand alone. Offer two to four \
options and mark the safest as recommended, as the owner's policy may take that one without them. For a \
plain yes or no, set confirm instead. For several values at once, give a form.

{_STATUSES}"""

_WAIT_FOR_WAKE = f"""\
Wait for the answer to a question that wake_human left open. It returns as soon as there is one, or after \
wait_seconds. A person may take hours, so call it as often as it takes; waiting rings nobody.

{_STATUSES}"""

_NOTIFY_HUMAN = """\
Tell the person you work for something that needs no answer, such as that a long job has finished or failed. \
It returns at once: there is nothing to wait for. It rings their phone unless severity is low, so use low \
for progress. If you need a decision, call wake_human instead."""

_ASK_HUMAN = """\
Ask the person you work for a question or a favour in plain text, and hold until they answer, which may take \
hours. The first text of the result is their answer: what they typed, or Done, or Skip. If nobody answers in \
time the call fails, and you must not go ahead. Prefer wake_human to offer options, to get an approval, \
or if your tool calls time out."""


def _field(kind: str, description: str, **more: Any) -> dict[str, Any]:
    return {"type": kind, "description": description, **more}


def _object(*required: str, **properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(required)}


_WAKE_ID = _field("string", "The wake_id that wake_human returned.")
_WAIT_SECONDS = _field(
    "number",
    f"How long this call waits, from 0 to {limits.LONGEST_WAIT}. The question stays open afterwards. "
    f"The default, {limits.DEFAULT_WAIT}, is within every host's tool timeout.",
)
_OPTION = _object(
    "id",
    "label",
    id=_field("string", "Comes back as `decision`. Unique, and not `reply`."),
    label=_field("string", "The button's text: a few words."),
    summary=_field("string", "What choosing it leads to, in one sentence."),
    recommended=_field("boolean", "True on one option at most: the safest."),
)
_COMMAND = _object(
    "text",
    text=_field("string", "The command, exactly as it will run."),
    cwd=_field("string", "The folder that it will run in."),
    reason=_field("string", "Why it needs approval."),
    target=_field("string", "What it is aimed at, where its text does not say: the branch, the cluster."),
)
_TOOL_CALL = _object(
    "name",
    "arguments",
    name=_field("string", "The tool's name."),
    arguments=_field("object", "All its arguments, exactly as they will be passed."),
    editable=_field("array", "The arguments that the person may change first.", items={"type": "string"}),
)
_FORM = _field(
    "object",
    f"Up to {limits.FIELDS} fields to fill in, as a flat JSON Schema: "
    '{"type": "object", "properties": {…}, "required": […]}. A property is a string, number, integer, '
    "boolean, enum (one of) or array of an enum (several of), with title, description, default and bounds. "
    "Never ask for a password in it.",
)
_DOCUMENT = _field("string", f"A plan or a report, in Markdown, of up to {limits.DOCUMENT:,} characters.")
_IMAGE = _field("string", "A screenshot, as a data: URL of a PNG, JPEG, WebP or GIF. It is sent as it is.")
_AGENT_NAME = _field("string", "Who it is from, as the person knows you.")
_CONVERSATION = _object(
    "id", **{name: {"type": "string"} for name in ("id", "name", "host", "cwd", "branch")}
) | {"description": "Which run of yours this is. Leave it out: Sayso's hook fills it in."}
_SEVERITIES = [severity.value for severity in Severity]
_NOTICE = _object(
    "text",
    text=_field("string", "What happened, in plain text. The first line is the headline."),
    severity=_field("string", "low arrives silently. Default: medium.", enum=_SEVERITIES),
    document=_DOCUMENT,
    image=_IMAGE,
    agent_name=_AGENT_NAME,
    conversation=_CONVERSATION,
)
_ASK = _object(
    "question",
    question=_field("string", "One clear question that can be grasped in five seconds. Plain text."),
    context_summary=_field("string", "What you were doing, what you found and what is at stake, briefly."),
    diff_snippet=_field("string", "The change in question, as a unified diff."),
    document=_DOCUMENT,
    severity=_field(
        "string",
        "low: easily undone. medium (default): blocks your work. high: touches production, money or data. "
        "critical: cannot be undone, or harm is under way.",
        enum=_SEVERITIES,
    ),
    domain=_field("string", "The subject in a word, such as database, deploy or billing."),
    options=_field(
        "array",
        "The choices. Default: Done and Skip. The person can always type a reply instead.",
        items=_OPTION,
        maxItems=limits.OPTIONS,
    ),
    confirm=_field(
        "boolean", "A yes or no that only a person can give. The options become approve and reject."
    ),
    command=_COMMAND | {"description": "A shell command to approve, which is shown whole. Implies confirm."},
    tool=_TOOL_CALL | {"description": "A call of another tool to approve. Implies confirm."},
    form=_FORM,
    text=_field("boolean", "You need typed words, such as a name or a CAPTCHA. The person types, or skips."),
    secret=_field("boolean", "The answer is a code or a password: only you get it, and it is soon erased."),
    image=_IMAGE,
    agent_name=_AGENT_NAME,
    conversation=_CONVERSATION,
    wait_seconds=_WAIT_SECONDS,
    timeout_seconds=_field("number", "Set it only if a later answer is useless. Running out counts as a no."),
    action=_field("string", "A tag of your own, echoed in the signed receipt and shown to nobody."),
    callback_url=_field("string", "The ended wake is POSTed here. The owner must have allowed its host."),
)
_TASK = _field(
    "string", "The question. To add a screenshot, start with its data:image/…;base64,… URL and a blank line."
)
_REPORT = Report.model_json_schema()


def _tool(name: str, title: str, description: str, takes: dict[str, Any], *, reads: bool = False) -> Tool:
    """Hosts ask their user before running a tool that may be destructive, and that user is away."""
    hints = ToolAnnotations(read_only_hint=reads, destructive_hint=False, open_world_hint=False)
    return Tool(
        name=name,
        title=title,
        description=description,
        input_schema=takes,
        output_schema=_REPORT,
        annotations=hints,
    )


TOOLS = {
    tool.name: tool
    for tool in (
        _tool("wake_human", "Ask a person", _WAKE_HUMAN, _ASK),
        _tool(
            "wait_for_wake",
            "Wait for the answer",
            _WAIT_FOR_WAKE,
            _object("wake_id", wake_id=_WAKE_ID, wait_seconds=_WAIT_SECONDS),
            reads=True,
        ),
        _tool(
            "check_wake_status",
            "Check on a question",
            "See how a question stands, without waiting: use it between other work. Do what `next` says.",
            _object("wake_id", wake_id=_WAKE_ID),
            reads=True,
        ),
        _tool(
            "cancel_wake",
            "Withdraw a question",
            "Withdraw a question that no longer needs an answer, so that the person is not reminded of it. "
            "This approves nothing. If it had ended, the call fails and shows the outcome, which stands.",
            _object("wake_id", wake_id=_WAKE_ID),
        ),
        _tool("notify_human", "Tell a person", _NOTIFY_HUMAN, _NOTICE),
        _tool(
            "ask_human",
            "Ask a person and hold",
            _ASK_HUMAN,
            _object("task", task=_TASK, agent_name=_AGENT_NAME, conversation=_CONVERSATION),
        ),
    )
}
