"""What the guard does besides judging, in a conversation that the hook follows."""

from contextlib import suppress
from typing import TYPE_CHECKING

from sayso.agents.calls import McpCall, ShellCall, ToolCall
from sayso.agents.payload import text_in
from sayso.core.limits import SUMMARY
from sayso.guard.finding import Finding
from sayso.hook import events
from sayso.hook.context import Context

if TYPE_CHECKING:
    from sayso.client.question import Details
    from sayso.hook.keeping import Keeper


def reply_instead(
    context: Context, call: ToolCall | None, keeper: "Keeper | None", *, asks_prompts: bool
) -> str | None:
    """A reply that takes the place of the guard's own. `asks_prompts`: an entry for prompts is installed."""
    context.conversation.ensure_watcher()
    if halt := events.before_a_tool(context):
        return halt
    if keeper and (finding := keeper.decision.finding):
        return (
            _at_the_keyboard(context, keeper) if asks_prompts and _may_hand_over(context, finding) else None
        )
    return _for_own_tool(context, call) if isinstance(call, McpCall) and call.is_saysos_own else None


def _for_own_tool(context: Context, call: McpCall) -> str | None:
    """The server cannot tell which conversation an MCP call is from, so that goes into its arguments."""
    added = dict(context.described) if call.asks_a_person else {}
    if (own_name := text_in(call.arguments, "agent_name").strip()) and added:
        title = added["agent_name"]
        added["agent_name"] = own_name if title in own_name else f"{title}: {own_name}"
    return context.agent.call_own_tool(added)


def _may_hand_over(context: Context, finding: Finding) -> bool:
    """Whether it is safe to let the keyboard answer too."""
    if context.agent.can_ask_at_keyboard and context.conversation.origin.attended:
        with suppress(Exception):  # if the server cannot say whether a quorum applies, the guard asks
            instructions = context.report()
            return not (instructions.stop or finding.severity in instructions.by_vote)
    return False


def _at_the_keyboard(context: Context, keeper: "Keeper") -> str:
    """The prompt's own event then asks the phone."""
    keeper.before_the_keyboard()
    finding = keeper.decision.finding
    assert finding
    return context.agent.ask_at_keyboard(f"Sayso: {finding.reason} Answer here, or on your phone.")


def more_fields(context: Context, call: ToolCall) -> "Details":
    """What the guard's card says about the conversation."""
    from sayso.hook.describing import start_of

    reason = text_in(call.arguments, "description") if isinstance(call, ShellCall) else ""
    stall = {"kind": "prompt", "reason": start_of(reason, SUMMARY) or None}
    return {"conversation": context.described["conversation"], "stall": stall}
