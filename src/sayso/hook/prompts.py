"""An agent's own prompts: whether the phone can answer one, or the person is only told that it waits."""

from pathlib import Path
from typing import Any

from sayso.agents.events import Dialog, Permission, Prompt
from sayso.client.errors import SaysoError, Unreachable
from sayso.core import limits
from sayso.hook import prompt_asks, stalls
from sayso.hook.context import STOPPED, Context
from sayso.hook.conversation import Answered, Conversation
from sayso.hook.describing import start_of

_WITHOUT_A_KEYBOARD = 10 * limits.MINUTE  # after which a prompt is refused, unless the person is away
_WAITS = "✋ It waits at the keyboard, and cannot be answered from here."
_COULD_NOT_ASK = "It had to go on without this, which no card can hold."
_RAN_ANYWAY = "⚠️ The keyboard was first: this was approved there, and has run despite your answer."


def handle(context: Context, prompt: Prompt) -> str:
    conversation, attended = context.conversation, context.conversation.origin.attended
    if isinstance(prompt, Dialog) and conversation.has_a_prompt:  # another event has told more about it
        return ""
    marker, ask = conversation.mark_prompt(prompt.key), prompt_asks.of(prompt)
    stall = stalls.stall(conversation, "prompt", hold=stalls.PROMPT_HOLD if attended else 0)
    if isinstance(prompt, Permission) and prompt.reason:
        stall["reason"] = start_of(prompt.reason, limits.SUMMARY)
    try:
        if (reply := _ask(context, prompt, marker, ask, stall)) is not None:
            return reply
    except SaysoError as error:
        if not attended and not isinstance(error, Unreachable):
            stalls.leave_notice(
                conversation, conversation.mark_news(), f"{_COULD_NOT_ASK}\n{ask.question}", ""
            )
        marker = conversation.mark_prompt(prompt.key)  # the wait has taken its own away
    if attended or not prompt.answerable:
        stalls.leave_notice(conversation, marker, f"{_WAITS}\n{ask.question}", ask.in_words, stall=stall)
    else:
        marker.unlink(missing_ok=True)
    return ""


def tell_that_it_ran(conversation: Conversation, refused: Answered) -> None:
    """A Yes at the keyboard is noticed only after a moment, in which the phone can still reject."""
    stalls.leave_notice(conversation, conversation.mark_news(), _RAN_ANYWAY, refused.refused, severity="high")


def _ask(
    context: Context, prompt: Prompt, marker: Path, ask: prompt_asks.PromptAsk, stall: dict[str, Any]
) -> str | None:
    """None if nobody is asked, which leaves the prompt to the agent."""
    attended = context.conversation.origin.attended
    live = attended and prompt.live
    if not prompt.answerable or (instructions := stalls.instructions(context, marker, live=live)) is None:
        return None
    if instructions.stop:
        marker.unlink(missing_ok=True)
        return context.agent.refuse(prompt, STOPPED, halt=True)
    away = instructions.away or context.conversation.is_run_as_away
    if attended and not (live or away):  # waiting would hide the dialog from a person who is there
        return None
    from sayso.hook import prompt_answers, waiting

    wait = waiting.Wait(context, marker, live=live, most=None if attended or away else _WITHOUT_A_KEYBOARD)
    return prompt_answers.fetch(context, prompt, ask, stall, wait)
