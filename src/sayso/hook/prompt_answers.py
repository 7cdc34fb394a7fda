"""Asks about an agent's prompt, and turns the outcome into the agent's reply."""

from typing import Any

from sayso.agents.calls import ShellCall, ToolCall, call_of
from sayso.agents.events import Form, Permission, Plan, Prompt, Questions
from sayso.agents.senders import HOOKS
from sayso.client import config
from sayso.core import limits
from sayso.core.report import Report
from sayso.core.request import ALLOW_RULE, APPROVE, REPLY, SUBMIT
from sayso.core.wake import Status
from sayso.guard.finding import Finding
from sayso.hook import prompt_asks
from sayso.hook.context import STOPPED, Context
from sayso.hook.conversation import Answered
from sayso.hook.describing import start_of
from sayso.hook.keeping import Keeper
from sayso.hook.prompt_asks import PromptAsk
from sayso.hook.question import TARGET_CHANGED, ask_about, refusal
from sayso.hook.waiting import Wait

_YESES = (APPROVE, ALLOW_RULE, SUBMIT)
_SKIPPED = "The user skipped this. Use your own judgement, and say what you chose."
_LEFT_OUT = "(left out: use your own judgement)"
_ASKS_AGAIN = "The guard has let this through, and now the agent's own settings ask about it."


def fetch(context: Context, prompt: Prompt, ask: PromptAsk, stall: dict[str, Any], wait: Wait) -> str:
    """An empty reply leaves the prompt to the keyboard."""
    agent, conversation = context.agent, context.conversation
    call = call_of(prompt.use) if isinstance(prompt, Permission) else None
    keeper = call and Keeper(call, call.judge(), context.deadline)
    guarded = _as_the_guard_asks(context, call, keeper.decision.finding) if call and keeper else None
    wake = wait.run(ask.question, (guarded or ask.fields) | {"stall": stall})
    if wake is None:
        return ""
    if wake.cause == "stopped":
        conversation.stop(conversation.state.turn)
        return agent.refuse(prompt, STOPPED, halt=True)
    if wake.status is not Status.RESOLVED:
        return "" if conversation.origin.attended and not guarded else agent.refuse(prompt, refusal(wake))
    if call and keeper and wake.decision in _YESES:
        verdict = call.judge()
        if guarded != _as_the_guard_asks(context, call, keeper.decision.finding_in(verdict)):
            return agent.refuse(prompt, TARGET_CHANGED)
        if broken_promise := keeper.after_approval(verdict):
            return agent.refuse(prompt, broken_promise)

    typed = "\n".join(filter(None, [wake.answer if wake.decision == REPLY else None, wake.note]))
    match prompt:
        case Permission():
            return _permission(context, prompt, ask, wake, typed)
        case Plan():
            return _plan(context, prompt, wake, typed)
        case Questions():
            return _questions(context, prompt, wake, typed)
        case Form():
            return _form(context, prompt, wake, typed)
    raise TypeError(prompt)


def _as_the_guard_asks(context: Context, call: ToolCall, finding: Finding | None) -> dict[str, Any] | None:
    """A dangerous call gets the guard's card, with its reason and its target. That offers no rule."""
    if not finding:
        return None
    origin = context.conversation.origin
    details = ask_about(call, finding, HOOKS[origin.agent].dialect, config.load().token, local=True)
    was_handed_over = origin.attended and context.agent.can_ask_at_keyboard
    others = prompt_asks.other_arguments(call) if isinstance(call, ShellCall) else None
    summary = "\n".join(filter(None, [None if was_handed_over else _ASKS_AGAIN, others]))
    return {**details, "context_summary": summary or None}


def _permission(context: Context, prompt: Permission, ask: PromptAsk, wake: Report, typed: str) -> str:
    """An approval has no room for a note, so that follows the tool's result."""
    if wake.decision in _YESES:
        note = typed and f"The user approved this through Sayso, and added a note: {typed}"
        context.conversation.mark_answered(Answered(prompt.key, note))
        return context.agent.allow(prompt, with_rule=wake.decision == ALLOW_RULE, note="")
    if prompt.live and context.conversation.origin.attended:
        late = f"This was approved at the keyboard, but just then refused through Sayso. {typed}".strip()
        shown = start_of(ask.in_words, limits.SUMMARY)
        context.conversation.mark_answered(Answered(prompt.key, late, refused=shown))
    return context.agent.refuse(prompt, refusal(wake))


def _plan(context: Context, prompt: Plan, wake: Report, typed: str) -> str:
    if wake.decision in _YESES:
        note = typed and f"The user approved this plan through Sayso, and added a note: {typed}"
        return context.agent.allow(prompt, with_rule=wake.decision == ALLOW_RULE, note=note)
    feedback = f"Their feedback: {typed}" if typed else "Ask them what to change."
    return context.agent.refuse(prompt, f"The user has not approved the plan, so keep planning. {feedback}")


def _questions(context: Context, prompt: Questions, wake: Report, typed: str) -> str:
    values, answers = wake.values or {}, []
    for index, question in enumerate(prompt.questions):
        value = values.get(prompt_asks.field_name(index)) or []
        labels = {prompt_asks.shown_label(label): label for label in question.options}
        answers.append([labels.get(each, each) for each in ([value] if isinstance(value, str) else value)])
    words = "\n".join(filter(None, [values.get(prompt_asks.OWN_WORDS, "").strip(), typed]))
    if wake.decision not in (REPLY, SUBMIT) or not (words or any(answers)):
        return context.agent.refuse(prompt, _SKIPPED + (f" Their note: {words}" if words else ""))
    filled = [answer or [words or _LEFT_OUT] for answer in answers]
    return context.agent.answer(prompt, filled, words if all(answers) else "")


def _form(context: Context, prompt: Form, wake: Report, typed: str) -> str:
    """Its reply has no room for words either."""
    if typed:
        note = f"The user wrote this about the form, through Sayso: {typed}"
        context.conversation.mark_answered(Answered(prompt.key, note))
    if wake.decision in _YESES:
        return context.agent.fill_in(prompt, wake.values or {})
    return context.agent.refuse(prompt, typed)
