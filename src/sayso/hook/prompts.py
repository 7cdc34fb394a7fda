"""An agent's own prompts: a permission, questions, a plan or a form. The first answer wins."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from sayso.agents.calls import ShellCall, call_of
from sayso.agents.events import Dialog, Form, Permission, Plan, Prompt, Questions
from sayso.client.errors import SaysoError
from sayso.core import limits
from sayso.hook import prompt_asks, stalls
from sayso.hook.context import STOPPED, Context
from sayso.hook.describing import start_of
from sayso.hook.prompt_asks import PromptAsk

if TYPE_CHECKING:
    from sayso.core.report import Report

_WITHOUT_A_KEYBOARD = 10 * limits.MINUTE  # after which a prompt is refused, unless the person is away
_WAITS = "✋ It waits at the keyboard, and cannot be answered from here."
_SKIPPED = "The user skipped this. Use your own judgement, and say what you chose."


def handle(context: Context, prompt: Prompt) -> str:
    conversation, attended = context.conversation, context.conversation.origin.attended
    if isinstance(prompt, Dialog) and conversation.has_a_prompt:  # another event has told more about it
        return ""
    marker, ask = conversation.mark_prompt(prompt.key), prompt_asks.of(prompt)
    stall = stalls.stall(conversation, "prompt", hold=stalls.PROMPT_HOLD if attended else 0)
    if isinstance(prompt, Permission) and prompt.reason:
        stall["reason"] = start_of(prompt.reason, limits.SUMMARY)
    try:
        if prompt.answerable and (reply := _ask(context, prompt, marker, ask, stall)) is not None:
            return reply
    except SaysoError:  # the server has gone, or the prompt is too large for a card
        marker = conversation.mark_prompt(prompt.key)
    if attended or not prompt.answerable:
        stalls.leave_notice(conversation, marker, f"{_WAITS}\n{ask.question}", ask.in_words, stall=stall)
    else:
        marker.unlink(missing_ok=True)
    return ""


def _ask(context: Context, prompt: Prompt, marker: Path, ask: PromptAsk, stall: dict[str, Any]) -> str | None:
    """The reply, or None if the prompt is left to the keyboard."""
    origin = context.conversation.origin
    live = origin.attended and prompt.live
    if (instructions := stalls.check(context, marker, live=live)) is None:
        return None
    if instructions.stop:
        marker.unlink(missing_ok=True)
        return context.agent.refuse(prompt, STOPPED, halt=True)
    away = instructions.away or stalls.is_away_for_this_run()
    if origin.attended and not (live or away):  # waiting would hide the dialog from a person who is there
        return None
    from sayso.hook.waiting import Wait

    guarded = _as_the_guard_asks(context, prompt)
    fields = (guarded or ask.fields) | {"stall": stall}
    wait = Wait(context, marker, live=live, most=None if origin.attended or away else _WITHOUT_A_KEYBOARD)
    wake = wait.run(
        ask.question, fields, lambda: live and context.agent.dialog_closed(origin, context.started)
    )
    if wake is None:
        return ""
    if wake.cause == "stopped":
        context.conversation.stop(context.conversation.state.turn)
        return context.agent.refuse(prompt, STOPPED, halt=True)
    if wake.approved and guarded != _as_the_guard_asks(context, prompt):
        from sayso.hook.question import TARGET_CHANGED

        return context.agent.refuse(prompt, TARGET_CHANGED)
    is_answered = wake.status == "resolved" and wake.decided_by and wake.decided_by.kind != "policy"
    if is_answered:
        return _answered(context, prompt, wake)
    if origin.attended and not guarded:
        return ""
    from sayso.hook.question import refusal

    return context.agent.refuse(prompt, refusal(wake))


def _as_the_guard_asks(context: Context, prompt: Prompt) -> dict[str, Any] | None:
    """A dangerous call gets the guard's card, with its reason and its target. That offers no rule."""
    from sayso.agents.senders import HOOKS
    from sayso.client import config
    from sayso.hook.question import ask_about

    call = call_of(prompt.use) if isinstance(prompt, Permission) else None
    if not (call and (finding := call.judge())):
        return None
    dialect = HOOKS[context.conversation.origin.agent].dialect
    details = ask_about(call, finding, dialect, config.load().token, local=True)
    return {
        **details,
        "context_summary": prompt_asks.other_arguments(call) if isinstance(call, ShellCall) else None,
    }


def _answered(context: Context, prompt: Prompt, wake: "Report") -> str:
    from sayso.core.request import ALLOW_RULE, APPROVE, REPLY, SUBMIT

    agent, typed = (
        context.agent,
        "\n".join(filter(None, [wake.answer if wake.decision == REPLY else None, wake.note])),
    )
    is_a_yes = wake.decision in (APPROVE, ALLOW_RULE, SUBMIT)
    if isinstance(prompt, Questions):
        return _answers(
            context, prompt, wake.values or {}, typed, skipped=wake.decision not in (REPLY, SUBMIT)
        )
    if isinstance(prompt, Form):  # its reply has no room for words, so they follow the tool's result
        _pass_on_later(
            context, prompt, typed and f"The user wrote this about the form, through Sayso: {typed}"
        )
        return agent.fill_in(prompt, wake.values or {}) if is_a_yes else agent.refuse(prompt, typed)
    assert isinstance(prompt, Permission | Plan)
    if is_a_yes:
        note = typed and f"The user approved this through Sayso, and added a note: {typed}"
        _pass_on_later(context, prompt, note if isinstance(prompt, Permission) else "")
        return agent.allow(prompt, with_rule=wake.decision == ALLOW_RULE, note=note)
    if isinstance(prompt, Plan):
        feedback = f"Their feedback: {typed}" if typed else "Ask them what to change."
        return agent.refuse(prompt, f"The user has not approved the plan, so keep planning. {feedback}")
    from sayso.hook.question import refusal

    return agent.refuse(prompt, refusal(wake))


def _answers(
    context: Context, prompt: Questions, values: dict[str, Any], typed: str, *, skipped: bool
) -> str:
    answers = []
    for index, question in enumerate(prompt.questions):
        value = values.get(prompt_asks.field_name(index)) or []
        labels = {prompt_asks.shown_label(label): label for label in question.options}
        answers.append([labels.get(each, each) for each in ([value] if isinstance(value, str) else value)])
    words = "\n".join(filter(None, [values.get(prompt_asks.OWN_WORDS, "").strip(), typed]))
    if skipped or not (words or any(answers)):
        return context.agent.refuse(prompt, _SKIPPED + (f" Their note: {words}" if words else ""))
    _pass_on_later(context, prompt, "")
    filled = [answer or [words or "(left out: use your own judgement)"] for answer in answers]
    return context.agent.answer(prompt, filled, words if all(answers) else "")


def _pass_on_later(context: Context, prompt: Prompt, note: str) -> None:
    """Mark the prompt as answered until its tool has run. That event then takes the note along."""
    if note or prompt.key:
        context.conversation.mark_prompt(prompt.key, answered_with=note)
