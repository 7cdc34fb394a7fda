"""A scripted model for the real Codex and Gemini CLIs: it makes some tool calls in turn, then says "Done"."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Model(ThreadingHTTPServer):
    """Speaks OpenAI's Responses API and the Gemini API on loopback. Only an offered tool is ever called."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.calls = []
        self.requests = []
        self.results = []  # what the agent has told the model about each call, as text

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def will_call(self, tool, **arguments):
        """`tool` is the end of the tool's name, as agents put the MCP server's name before it."""
        self.calls.append((tool, arguments))

    def responses(self, request):
        item = self._next_item(request)
        usage = {"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}
        return [
            {"type": "response.created", "response": {"id": "resp_1"}},
            {"type": "response.output_item.done", "item": item},
            {"type": "response.completed", "response": {"id": "resp_1", "usage": usage}},
        ]

    def _next_item(self, request):
        outputs = [item for item in request["input"] if item.get("type", "").endswith("call_output")]
        self.results = [json.dumps(item["output"]) for item in outputs]
        if len(self.results) == len(self.calls):
            return {"type": "message", "role": "assistant", "content": [_DONE]}
        name, arguments = self.calls[len(self.results)]
        offered = [*request["tools"], *(tool for item in request["input"] for tool in item.get("tools", []))]
        for group in offered:
            for tool in group.get("tools", [group]):
                if tool.get("name", "").endswith(name):
                    call = {"call_id": f"call_{len(self.results)}", "name": tool["name"]}
                    if tool is not group:
                        call["namespace"] = group["name"]
                    if tool["type"] == "custom":
                        return {"type": "custom_tool_call", "input": arguments["input"], **call}
                    return {"type": "function_call", "arguments": json.dumps(arguments), **call}
        if request["input"][-1].get("type") == "tool_search_output":
            raise LookupError(f"{name} is not offered")
        search = {"call_id": "search_1", "execution": "client", "arguments": {"query": name}}
        return {"type": "tool_search_call", **search}

    def gemini(self, request):
        candidate = {
            "content": {"role": "model", "parts": [self._next_part(request)]},
            "finishReason": "STOP",
        }
        return [{"candidates": [candidate], "usageMetadata": {"totalTokenCount": 2}}]

    def _next_part(self, request):
        parts = [part for content in request["contents"] for part in content["parts"]]
        self.results = [
            json.dumps(part["functionResponse"]["response"]) for part in parts if "functionResponse" in part
        ]
        if len(self.results) == len(self.calls):
            return {"text": "Done."}
        tool, arguments = self.calls[len(self.results)]
        offered = [each["name"] for group in request["tools"] for each in group["functionDeclarations"]]
        [name] = [name for name in offered if name.endswith(tool)]
        return {"functionCall": {"name": name, "args": arguments}}


_DONE = {"type": "output_text", "text": "Done."}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        if ":countTokens" in self.path:
            return self._send("application/json", '{"totalTokens": 1}')
        reply = self.server.responses if self.path.endswith("/responses") else self.server.gemini
        try:
            events = reply(request)
        except (LookupError, ValueError) as error:
            return self.send_error(400, repr(error))
        return self._send("text/event-stream", "".join(f"data: {json.dumps(event)}\n\n" for event in events))

    def _send(self, kind, text):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
