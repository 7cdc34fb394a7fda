"""An MCP server on stdio whose one tool asks with a form."""

import json
import sys

FORM = {
    "type": "object",
    "properties": {"region": {"type": "string", "enum": ["eu", "us"]}, "replicas": {"type": "integer"}},
    "required": ["region"],
}


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def serve():
    for message in map(json.loads, sys.stdin):
        match message:
            case {"method": "initialize", "id": number, "params": {"protocolVersion": version}}:
                about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "forms", "version": "1"}}
                send(id=number, result={"protocolVersion": version, **about})
            case {"method": "tools/list", "id": number}:
                send(id=number, result={"tools": [{"name": "deploy", "inputSchema": {"type": "object"}}]})
            case {"method": "tools/call", "id": call}:
                send(
                    id="form",
                    method="elicitation/create",
                    params={"message": "Where to?", "requestedSchema": FORM},
                )
            case {"id": "form", "result": result}:
                text = ", ".join(map(str, result.get("content", {}).values()))
                send(id=call, result={"content": [{"type": "text", "text": text}]})
            case {"method": _, "id": number}:
                send(id=number, error={"code": -32601, "message": "Method not found"})


if __name__ == "__main__":
    serve()
