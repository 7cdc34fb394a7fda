"""a2a-sdk 1, with its default timeouts: URL TOKEN QUESTION. Prints each status text.

When its stream breaks it says so, and subscribes again after a line on standard input.
"""

import asyncio
import sys

import httpx
from a2a.client import A2AClientError, ClientConfig, create_client
from a2a.types import Message, Part, Role, SendMessageRequest, SubscribeToTaskRequest


async def main(url, token, question):
    task_id = None

    async def follow(events):
        nonlocal task_id
        async for event in events:
            task_id = task_id or event.task.id
            for part in event.status_update.status.message.parts:
                print(part.text, flush=True)

    async with httpx.AsyncClient(headers={"Authorization": f"Bearer {token}"}) as http:
        client = await create_client(url, ClientConfig(httpx_client=http))
        message = Message(message_id="1", role=Role.ROLE_USER, parts=[Part(text=question)])
        try:
            await follow(client.send_message(SendMessageRequest(message=message)))
        except A2AClientError:
            print("broken", flush=True)
            sys.stdin.readline()
            await follow(client.subscribe(SubscribeToTaskRequest(id=task_id)))


asyncio.run(main(*sys.argv[1:]))
