"""What to show a person, in any chat or on the page.

Every text here is plain, with hidden characters spelt out. Escaping it for a medium is that medium's job.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal
from zoneinfo import ZoneInfo

from sayso.core import data, endings, limits
from sayso.core.conversation import Conversation
from sayso.core.kind import Kind
from sayso.core.request import APPROVE, REJECT, Command, Option, Request, Severity, is_a_no
from sayso.core.sheet import Row, Sheet
from sayso.core.text import duration, one_line, plural, visible, visible_code
from sayso.core.tool import Tool
from sayso.core.wake import Actor, Status, Wake

Action = Literal["choose", "grant", "ack", "note", "reply", "fill", "dismiss", "mute"]
Prompt = Literal["note", "reply"]  # what a person was asked to type
Tone = Literal["yes", "no", "plain"]

_EMOJI = {Severity.LOW: "🔵", Severity.MEDIUM: "🟡", Severity.HIGH: "🟠", Severity.CRITICAL: "🔴"}
_TONES: dict[str, Tone] = {APPROVE: "yes", REJECT: "no"}
_QUOTE_LENGTH = 300  # characters of a person's own words that the outcome's line repeats


@dataclass(frozen=True, slots=True)
class Button:
    action: Action
    label: str
    data: str  # ASCII, at most 64 bytes; hand it back to the relay on a tap
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class Choice:
    number: int  # from 1; short labels can collide, so number the buttons
    option_id: str
    label: str
    summary: str | None
    recommended: bool
    button: Button


@dataclass(frozen=True, slots=True)
class Call:
    tool: str
    arguments: tuple[tuple[str, str], ...]  # each name with its whole value


@dataclass(frozen=True, slots=True)
class Card:
    wake_id: str
    kind: Kind
    status: Status
    agent: str
    severity: Severity
    domain: str | None
    conversation: Conversation | None
    question: str
    context: str | None
    diff: str | None
    command: Command | None
    script: str | None  # the folder and the machine of a script that asks
    call: Call | None
    document: str | None  # Markdown as it was given: show only what `document.blocks` makes of it
    rows: tuple[Row, ...]  # what can be filled in: a form's fields, or a call's editable arguments
    rule: str | None  # what “Allow for this conversation” allows
    has_picture: bool
    is_a_stall: bool
    is_silent: bool  # it should arrive without a sound
    rings: bool  # reminders may follow, so that "I'm looking" has something to pause
    by_vote: bool  # several people must agree, so typed text is only a comment
    choices: tuple[Choice, ...]
    grant: Button | None
    expires_at: float
    on_silence: str  # completes "If nobody answers by then, …"
    deadline: str | None  # a sentence, until the deadline has passed
    status_lines: tuple[str, ...]  # secrets removed, who is looking, votes and comments so far
    outcome: str | None  # once ended: what was decided, by whom and where
    submitted: tuple[Row, ...]  # once ended: a form's values, or the changed arguments
    note: str | None
    url: str | None  # the wake's page, if a phone can open it

    @property
    def is_open(self) -> bool:
        return self.outcome is None

    @property
    def headline(self) -> str:
        """The question's first line."""
        return self.question.partition("\n")[0]

    @property
    def below_headline(self) -> str:
        return self.question.partition("\n")[2].strip("\n")

    @property
    def heading(self) -> str:
        """As in `🔴 CRITICAL · deploy-bot · database`."""
        emoji = "📣" if self.kind is Kind.NOTICE else _EMOJI[self.severity]
        severity = f"{emoji} {self.severity.upper()}"
        label = self.conversation.label if self.conversation else None
        return " · ".join(filter(None, [severity, self.agent, self.domain, label]))

    @property
    def asker(self) -> str:
        """As in `Claude Code in shop`."""
        project = self.conversation and self.conversation.project
        return f"{self.agent} in {project}" if project else self.agent

    @property
    def gist(self) -> str:
        """One short line, for a notification or a list of wakes."""
        return f"{self.asker}: {one_line(self.question, 120)}"

    def button(self, action: Literal["ack", "note", "reply", "fill"]) -> Button:
        reply = "🔑 Enter it" if self.kind.is_secret else "💬 Reply"
        fill = "✏️ Edit" if self.kind is Kind.TOOL else "✏️ Fill in"
        labels = {"ack": "👀 Looking", "note": "📝 Add note", "reply": reply, "fill": fill}
        return Button(action, labels[action], f"{self.wake_id}:{action}")


def card(wake: Wake, now: float, url: str | None = None, titles: Mapping[str, str] | None = None) -> Card:
    """`url` is the wake's page, and `titles` spells the channels' names."""
    request, outcome = wake.request, wake.outcome
    expires_at, silence = wake.stated_deadline
    running = wake.is_open and not (wake.status is Status.PAUSED and silence == "pause")
    grant = Button("grant", "Allow this for an hour", f"{wake.id}:grant")
    sheet = Sheet.of(wake)
    return Card(
        wake_id=wake.id,
        kind=request.kind,
        status=wake.status,
        agent=one_line(wake.agent, 60),
        severity=request.severity,
        domain=one_line(request.domain, 40) if request.domain else None,
        conversation=request.conversation,
        question=visible(request.question).strip(),
        context=_context(request),
        diff=visible_code((request.diff_snippet or "").replace("\r\n", "\n")).rstrip() or None,
        command=_command(request.command) if request.command else None,
        script=visible_code(f"{script.cwd} on {script.host}") if (script := request.script) else None,
        call=_call(request.tool) if request.tool else None,
        document=request.document if request.document and request.document.strip() else None,
        rows=tuple(sheet.rows),
        rule=request.rule and visible_code(request.rule),
        has_picture=request.image is not None,
        is_a_stall=request.stall is not None,
        is_silent=wake.is_silent,
        rings=wake.status in (Status.PENDING, Status.ACKED) and not wake.rings_once,
        by_vote=wake.terms.quorum > 1,
        choices=tuple(_choice(wake, index, option) for index, option in enumerate(request.options)),
        grant=grant if wake.may_be_granted else None,
        expires_at=expires_at,
        on_silence=_on_silence(wake),
        deadline=_deadline(wake, now) if running else None,
        status_lines=tuple(_status_lines(wake)),
        outcome=outcome_line(wake, titles or {}) if outcome else None,
        submitted=tuple(sheet.rows_of(outcome.values)) if outcome and outcome.values else (),
        note=one_line(outcome.note, _QUOTE_LENGTH) if outcome and outcome.note else None,
        url=url,
    )


def _context(request: Request) -> str | None:
    reason = request.stall.reason if request.stall else None
    texts = [reason and f"Its reason: {reason}", request.context_summary]
    return visible("\n".join(filter(None, texts))).strip() or None


def _command(command: Command) -> Command:
    cwd, reason, target = command.cwd, command.reason, command.target
    return Command(
        visible_code(command.text),
        cwd and visible_code(cwd),
        reason and visible(reason),
        target and visible_code(target),
    )


def _call(tool: Tool) -> Call:
    arguments = tuple((_on_one_line(name), data.shown(value)) for name, value in tool.arguments.items())
    return Call(_on_one_line(tool.name), arguments)


def _on_one_line(name: str) -> str:
    return visible_code(name).replace("\n", "⟨U+000A⟩")


def _choice(wake: Wake, index: int, option: Option) -> Choice:
    label = one_line(option.label, 10 * limits.LABEL)
    tones = _TONES if wake.request.kind.is_a_confirmation else {}
    button = Button("choose", label, f"{wake.id}:{index}", tones.get(option.id, "plain"))
    summary = visible(option.summary or "").strip() or None
    return Choice(index + 1, option.id, label, summary, option.recommended, button)


def _on_silence(wake: Wake) -> str:
    recommended, (_, silence) = wake.request.recommended, wake.stated_deadline
    if silence == "recommended" and recommended:
        return f"“{one_line(recommended.label, 60)}” is chosen"
    if (stall := wake.request.stall) and silence != "pause" and (stall.keyboard or wake.request.ends_a_turn):
        return "it is left to the keyboard" if stall.keyboard else "the agent ends its run"
    if silence == "withdraw":
        return "it is withdrawn"
    return "the agent keeps waiting" if silence == "pause" else "it is rejected"


def _deadline(wake: Wake, now: float) -> str:
    quiet = wake.terms.quiet_hours
    zone = ZoneInfo(quiet.zone) if quiet else None  # else the server's, as the best guess
    expires_at, silence = wake.stated_deadline
    moment, left = datetime.fromtimestamp(expires_at, UTC).astimezone(zone), expires_at - now
    rounded = duration(left if left < 2 * limits.MINUTE else round(left / limits.MINUTE) * limits.MINUTE)
    unless = ", unless the agent asks again" if silence == "withdraw" and not wake.request.stall else ""
    return f"If nobody answers in {rounded} ({moment:%a %H:%M %Z}), {_on_silence(wake)}{unless}."


def _status_lines(wake: Wake) -> list[str]:
    lines = [f"🔒 {plural(wake.redactions, 'secret')} removed"] if wake.redactions else []
    if wake.outdated:
        lines.append("☑️ That is over: the agent has moved on")
    if not wake.is_open:
        return lines
    if wake.status is Status.PAUSED and wake.stated_deadline[1] != "withdraw":
        lines.append("⏸ The deadline passed. The agent is still waiting, and you can still answer.")
    if wake.status is Status.ACKED and wake.acked_by:
        lines.append(f"👀 {_name(wake.acked_by)} is looking")
    if wake.terms.quorum > 1:
        lines.append(f"🗳 {wake.terms.quorum} people must agree")
    for option in wake.request.options:
        if names := [_name(vote.by) for vote in wake.votes if vote.option_id == option.id]:
            count = f"{len(names)} of {wake.terms.quorum}"
            lines.append(f"🗳 {one_line(option.label, 40)}: {one_line(', '.join(names), 120)} ({count})")
    lines += [f"💬 {_name(comment.by)}: {one_line(comment.text, 120)}" for comment in wake.comments[-3:]]
    return lines


def outcome_line(wake: Wake, titles: Mapping[str, str]) -> str:
    outcome = wake.outcome
    assert outcome
    deciders = outcome.approvers or ([outcome.by] if outcome.by else [])
    line = endings.in_words(
        endings.ON_A_CARD[endings.ending_of(wake)],
        answer=one_line(outcome.answer or "", _QUOTE_LENGTH),
        cause=outcome.cause,
        name=one_line(" and ".join(map(_name, deciders)), _QUOTE_LENGTH),
        where=endings.where(deciders[0].channel, titles) if len(deciders) == 1 else "",
        emoji="❌" if is_a_no(outcome.decision) else "✅",
    )
    return f"{line}, and allowed for an hour" if outcome.granted else line


def _name(actor: Actor) -> str:
    return one_line(actor.name, 60)
