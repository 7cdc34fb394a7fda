"""What the hook does at each event. A failure here leaves the agent as it would be without Sayso."""

from sayso.agents import events
from sayso.agents.senders import HOOKS
from sayso.hook.context import STOPPED, Context


def handle(context: Context) -> str:
    """The reply to the agent. The handlers of stalls are imported late, as they are slow to import."""
    conversation, agent = context.conversation, context.agent
    event = events.Started() if agent.starts else agent.read(conversation.origin)
    if event is None:
        return ""
    conversation.ensure_watcher()
    match event:
        case events.Started() | events.Interrupted():
            if conversation.state.resumed < context.started:  # unless the next prompt's hook was quicker
                conversation.update(state="idle")
                conversation.release_all()
        case events.Prompted(by_a_person=True):
            conversation.count_continuations(0)
            conversation.begin_turn()
        case events.Prompted():
            conversation.resume()
        case events.ToolCalled():
            return before_a_tool(context)
        case events.ToolDone():
            return _after_a_tool(context, event)
        case events.Ended():
            conversation.end()
            if not conversation.origin.attended:  # its container or its job may end with it, watcher and all
                from sayso.hook.watcher import Watcher

                Watcher(conversation).step()
        case events.Prompt():
            from sayso.hook import prompts

            return prompts.handle(context, event)
        case events.Said() | events.TurnEnded() | events.Failed():
            from sayso.hook import turns

            return turns.handle(context, event)
    return ""


def before_a_tool(context: Context) -> str:
    """Halt a conversation that a person has stopped."""
    conversation = context.conversation
    if conversation.is_stopped:
        return context.agent.halt(STOPPED) or HOOKS[conversation.origin.agent].dialect.denied(STOPPED)
    conversation.note_tool_call()
    return ""


def _after_a_tool(context: Context, event: events.ToolDone) -> str:
    """A call that the phone has answered must not release the prompt of an equal call."""
    answered = context.conversation.take_answered(event.key) if event.has_run else None
    if answered is None:
        context.conversation.release_prompt(event.key)
        return ""
    if answered.refused:
        from sayso.hook import prompts

        prompts.tell_that_it_ran(context.conversation, answered)
    return answered.note and context.agent.add_note(answered.note)
