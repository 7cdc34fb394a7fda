"""A scripted model for the real coding agents. It takes its steps in turn, and then says "Done."."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count


@dataclass
class Step:
    text: str = ""
    tool: str = ""  # the end of its name, as agents put the MCP server's name before it
    arguments: dict = field(default_factory=dict)
    error: int = 0  # an HTTP status, which every request gets until `recover`


class Model(ThreadingHTTPServer):
    """Speaks the APIs of Anthropic, OpenAI and Gemini on loopback. Only an offered tool is ever called."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.steps = []  # those that are still to come
        self.requests = []  # those that offered tools
        self.side_requests = []  # the others, such as one for a title
        self.results = []  # what the agent has told the model about each call, as text
        self._ids = count(1)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def will_call(self, tool, **arguments):
        """An argument may be a function, which is called when the step is taken."""
        self.steps.append(Step(tool=tool, arguments=arguments))

    def will_say(self, text):
        self.steps.append(Step(text))

    def will_fail(self, status, message):
        self.steps.append(Step(message, error=status))

    def recover(self):
        assert self.steps.pop(0).error

    @property
    def told(self):
        """The whole of the latest request, as text."""
        return json.dumps(self.requests[-1:], ensure_ascii=False)

    @property
    def next_step(self):
        return self.steps[0] if self.steps else Step("Done.")

    def _take_step(self):
        step = self.next_step
        del self.steps[:1]
        step.arguments = {name: each() if callable(each) else each for name, each in step.arguments.items()}
        return step

    def anthropic(self, request):
        said = self.next_step.text
        block = self._next_block(request) if request.get("tools") else {"type": "text", "text": "ok"}
        blocks = [{"type": "text", "text": said}, block] if said and block["type"] != "text" else [block]
        usage = {"input_tokens": 1, "output_tokens": 1}
        message = {"id": f"msg_{next(self._ids)}", "type": "message", "role": "assistant", "content": []}
        stop = {"stop_reason": "end_turn" if block["type"] == "text" else "tool_use"}
        return [
            {"type": "message_start", "message": message | {"model": request["model"], "usage": usage}},
            *(event for index, each in enumerate(blocks) for event in _streamed(index, each)),
            {"type": "message_delta", "delta": stop, "usage": usage},
            {"type": "message_stop"},
        ]

    def _next_block(self, request):
        contents = [each["content"] for each in request["messages"] if isinstance(each["content"], list)]
        results = [block for content in contents for block in content if block["type"] == "tool_result"]
        self.results = [
            json.dumps(each["content"]) for each in results if "search" not in each["tool_use_id"]
        ]
        if not (wanted := self.next_step.tool):
            return {"type": "text", "text": self._take_step().text}
        for name in sorted((tool["name"] for tool in request["tools"]), key=len):
            if name.endswith(wanted):
                call = {"id": f"toolu_{next(self._ids)}", "name": name, "input": self._take_step().arguments}
                return {"type": "tool_use", **call}
        has_searched = results and "search" in results[-1]["tool_use_id"]
        if has_searched and "still connecting" not in str(results[-1]["content"]):  # which says to try again
            raise LookupError(f"{wanted} is not offered")
        search = {"name": "ToolSearch", "input": {"query": wanted}}
        return {"type": "tool_use", "id": f"toolu_search_{next(self._ids)}", **search}

    def openai(self, request):
        item = self._next_item(request) if request.get("tools") else _message("ok")
        usage = {"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}
        return [
            {"type": "response.created", "response": {"id": "resp_1"}},
            {"type": "response.output_item.done", "item": item},
            {"type": "response.completed", "response": {"id": "resp_1", "usage": usage}},
        ]

    def _next_item(self, request):
        outputs = [item for item in request["input"] if item.get("type", "").endswith("call_output")]
        self.results = [json.dumps(item["output"]) for item in outputs]
        if not (wanted := self.next_step.tool):
            return _message(self._take_step().text)
        offered = [*request["tools"], *(tool for item in request["input"] for tool in item.get("tools", []))]
        for group in offered:
            for tool in group.get("tools", [group]):
                if tool.get("name", "").endswith(wanted):
                    arguments = self._take_step().arguments
                    call = {"call_id": f"call_{next(self._ids)}", "name": tool["name"]}
                    if tool is not group:
                        call["namespace"] = group["name"]
                    if tool["type"] == "custom":
                        return {"type": "custom_tool_call", "input": arguments["input"], **call}
                    return {"type": "function_call", "arguments": json.dumps(arguments), **call}
        if request["input"][-1].get("type") == "tool_search_output":
            raise LookupError(f"{wanted} is not offered")
        search = {"call_id": "search_1", "execution": "client", "arguments": {"query": wanted}}
        return {"type": "tool_search_call", **search}

    def gemini(self, request):
        part = self._next_part(request) if request.get("tools") else {"text": "ok"}
        candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
        return [{"candidates": [candidate], "usageMetadata": {"totalTokenCount": 2}}]

    def _next_part(self, request):
        parts = [part for content in request["contents"] for part in content["parts"]]
        self.results = [
            json.dumps(part["functionResponse"]["response"]) for part in parts if "functionResponse" in part
        ]
        step = self._take_step()
        if not step.tool:
            return {"text": step.text}
        offered = [each["name"] for group in request["tools"] for each in group["functionDeclarations"]]
        [name] = [name for name in offered if name.endswith(step.tool)]
        return {"functionCall": {"name": name, "args": step.arguments}}


def _streamed(index, block):
    if block["type"] == "text":
        empty, delta = {"text": ""}, {"type": "text_delta", "text": block["text"]}
    else:
        empty, delta = {"input": {}}, {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
    yield {"type": "content_block_start", "index": index, "content_block": block | empty}
    yield {"type": "content_block_delta", "index": index, "delta": delta}
    yield {"type": "content_block_stop", "index": index}


def _message(text):
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        model, request = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if "count" in self.path:
            return self._send("application/json", '{"totalTokens": 1, "input_tokens": 1}')
        if "format" in request.get("text", {}):  # Codex offers its tools even when it asks for a title
            request["tools"] = []
        (model.requests if request.get("tools") else model.side_requests).append(request)
        if request.get("tools") and (step := model.next_step).error:
            error = {"type": "invalid_request_error", "code": step.error, "message": step.text}
            return self._send("application/json", json.dumps({"type": "error", "error": error}), step.error)
        api = (
            model.anthropic if "messages" in request else model.openai if "input" in request else model.gemini
        )
        try:
            events = api(request)
        except (LookupError, ValueError) as error:
            return self.send_error(400, repr(error))
        named = "event: {type}\n" if "messages" in request else ""
        stream = "".join(f"{named.format_map(event)}data: {json.dumps(event)}\n\n" for event in events)
        return self._send("text/event-stream", stream)

    def _send(self, kind, text, status=200):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
