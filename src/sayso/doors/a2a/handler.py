"""A2A's methods, directly over the relay. The SDK translates 0.3 calls, so only 1.0 types appear here."""

import math
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace

from a2a.server.context import ServerCallContext
from a2a.server.events import Event
from a2a.server.request_handlers.request_handler import RequestHandler
from a2a.types import a2a_pb2 as a2a
from a2a.utils.errors import TaskNotFoundError, UnsupportedOperationError
from a2a.utils.task import apply_history_length, validate_history_length

from sayso.core.ask import Ask
from sayso.core.errors import AlreadyEnded
from sayso.core.report import Report
from sayso.doors import rpc
from sayso.doors.a2a import listing, message, push
from sayso.doors.a2a.caller import A2aCaller, serving
from sayso.doors.a2a.tasks import TaskView, Update
from sayso.doors.a2a.versions import Version
from sayso.relay import Relay


class Handler(RequestHandler):
    def __init__(self, relay: Relay) -> None:
        self._relay = relay

    async def on_message_send(self, params: a2a.SendMessageRequest, context: ServerCallContext) -> a2a.Task:
        with serving(context) as caller:
            ask = message.read(params)
            waits = not params.configuration.return_immediately and ask.wait_seconds > 0
            view, report = await self._ask(caller, params, ask, waits=waits)
            if report.is_open and waits:
                report = await rpc.while_connected(caller.request, self._wait(caller, ask, report))
            return apply_history_length(view.task(report), params.configuration)

    async def on_message_send_stream(
        self, params: a2a.SendMessageRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event]:
        with serving(context) as caller:
            view, report = await self._ask(caller, params, message.read(params), waits=True)
            yield apply_history_length(view.submitted(report), params.configuration)
            async with aclosing(self._updates(caller, view)) as updates:
                async for update in updates:
                    yield update

    async def on_subscribe_to_task(
        self, params: a2a.SubscribeToTaskRequest, context: ServerCallContext
    ) -> AsyncGenerator[Event]:
        with serving(context) as caller:
            wake, _ = await self._relay.peek(caller.agent, params.id)
            ended = not (wake.is_open or wake.went_to_another(caller.asker.id))
            if ended and caller.version is Version.CURRENT:
                raise UnsupportedOperationError("This task has ended. Get its outcome with GetTask.")
            view = TaskView.of(wake)
            yield view.task(await self._relay.get(caller.agent, wake.id, caller.asker))
            async with aclosing(self._updates(caller, view)) as updates:
                async for update in updates:
                    yield update

    async def on_get_task(self, params: a2a.GetTaskRequest, context: ServerCallContext) -> a2a.Task:
        with serving(context) as caller:
            validate_history_length(params)
            wake, _ = await self._relay.peek(caller.agent, params.id)
            task = TaskView.of(wake).task(await self._relay.get(caller.agent, wake.id, caller.asker))
            return apply_history_length(task, params)

    async def on_list_tasks(
        self, params: a2a.ListTasksRequest, context: ServerCallContext
    ) -> a2a.ListTasksResponse:
        with serving(context) as caller:
            return await listing.page(self._relay, caller.agent, params)

    async def on_cancel_task(self, params: a2a.CancelTaskRequest, context: ServerCallContext) -> a2a.Task:
        with serving(context) as caller:
            wake, _ = await self._relay.peek(caller.agent, params.id)
            # `cancel` would collect the answer, and an A2A error cannot carry it.
            if not (wake.is_open or wake.successor):
                raise AlreadyEnded("This task had already ended. Get it to see its outcome, which stands.")
            return TaskView.of(wake).task(await self._relay.cancel(caller.agent, wake.id, caller.asker))

    async def on_create_task_push_notification_config(
        self, params: push.Config, context: ServerCallContext
    ) -> push.Config:
        with serving(context) as caller:
            return await push.add(self._relay, caller.agent, params.task_id, params, caller.version)

    async def on_get_task_push_notification_config(
        self, params: a2a.GetTaskPushNotificationConfigRequest, context: ServerCallContext
    ) -> push.Config:
        with serving(context) as caller:
            for config in await push.listed(self._relay, caller.agent, params.task_id):
                if config.id == params.id:
                    return config
            raise TaskNotFoundError("This task has no push notification config with that id.")

    async def on_list_task_push_notification_configs(
        self, params: a2a.ListTaskPushNotificationConfigsRequest, context: ServerCallContext
    ) -> a2a.ListTaskPushNotificationConfigsResponse:
        with serving(context) as caller:
            configs = await push.listed(self._relay, caller.agent, params.task_id)
            return a2a.ListTaskPushNotificationConfigsResponse(configs=configs)

    async def on_delete_task_push_notification_config(
        self, params: a2a.DeleteTaskPushNotificationConfigRequest, context: ServerCallContext
    ) -> None:
        with serving(context) as caller:
            await push.remove(self._relay, caller.agent, params.task_id, params.id)

    async def on_get_extended_agent_card(
        self, params: a2a.GetExtendedAgentCardRequest, context: ServerCallContext
    ) -> a2a.AgentCard:
        raise UnsupportedOperationError("There is no extended card. The public one says everything.")

    async def _ask(
        self, caller: A2aCaller, params: a2a.SendMessageRequest, ask: Ask, *, waits: bool
    ) -> tuple[TaskView, Report]:
        """Everything is checked before the wake is made."""
        relay, agent, configuration = self._relay, caller.agent, params.configuration
        if params.message.task_id:
            await relay.peek(agent, params.message.task_id)
            raise UnsupportedOperationError("A task is one question. To ask another, leave out taskId.")
        validate_history_length(configuration)
        thread, key = params.message.context_id or None, caller.request.headers.get("idempotency-key")
        config = configuration.task_push_notification_config
        if pushed := configuration.HasField("task_push_notification_config"):
            push.check(relay, config)
        report = await relay.ask(agent, ask, caller.asker, waits=waits, key=key, thread=thread)
        if pushed:
            await push.add(relay, agent, report.wake_id, config, caller.version)
        wake, _ = await relay.peek(agent, report.wake_id)
        return TaskView.of(wake, thread), report

    async def _wait(self, caller: A2aCaller, ask: Ask, report: Report) -> Report:
        if "wait_seconds" in ask.model_fields_set:
            return await self._relay.wait(caller.agent, report.wake_id, ask.wait_seconds, caller.asker)
        return await rpc.until_ended(self._relay, caller.agent, report, caller.asker)

    async def _updates(self, caller: A2aCaller, view: TaskView) -> AsyncGenerator[Update]:
        told: list[str] = []
        asker = replace(caller.asker, gone=None, stays=math.inf)  # a disconnect cancels the stream
        async with aclosing(self._relay.watch(caller.agent, view.task_id, asker)) as reports:
            async for report in reports:
                if not report.is_open:
                    for update in view.last_updates(report):
                        yield update
                    return
                lines = view.progress_lines(report)
                for line in lines:
                    if line not in told:
                        yield view.working(line)
                told = lines
        yield view.working("The server is restarting: subscribe to this task again")
