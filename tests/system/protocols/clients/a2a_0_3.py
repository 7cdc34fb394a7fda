"""a2a-sdk 0.3, with its default timeouts: URL TOKEN QUESTION. Prints each status text.

When its stream breaks it says so, and subscribes again after a line on standard input.
"""

import asyncio
import sys

import httpx
from a2a.client import A2AClientError, ClientConfig, ClientFactory, create_text_message_object
from a2a.types import TaskIdParams, TaskStatusUpdateEvent


async def main(url, token, question):
    task_id = None

    async def follow(events):
        nonlocal task_id
        async for task, update in events:
            task_id = task.id
            if isinstance(update, TaskStatusUpdateEvent):
                print(update.status.message.parts[0].root.text, flush=True)

    async with httpx.AsyncClient(headers={"Authorization": f"Bearer {token}"}) as http:
        client = await ClientFactory.connect(url, ClientConfig(httpx_client=http))
        try:
            await follow(client.send_message(create_text_message_object(content=question)))
        except A2AClientError:
            print("broken", flush=True)
            sys.stdin.readline()
            await follow(client.resubscribe(TaskIdParams(id=task_id)))


asyncio.run(main(*sys.argv[1:]))
