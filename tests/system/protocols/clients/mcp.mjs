// URL TOKEN QUESTION [COMMAND…]. Prints the negotiated revision, any progress, and the answer.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [url, token, question, command, ...args] = process.argv.slice(2);
const requestInit = { headers: { Authorization: `Bearer ${token}` } };
const transport = command
  ? new StdioClientTransport({ command, args, env: { SAYSO_URL: url, SAYSO_TOKEN: token } })
  : new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit });
transport.setProtocolVersion ??= (revision) => (transport.protocolVersion = revision);
const client = new Client({ name: "test", version: "1" });
client.onerror = console.error;

await client.connect(transport);
console.log(transport.protocolVersion);
await client.listTools(); // from here on it checks each result against the tool's schema
const call = { name: "wake_human", arguments: { question, wait_seconds: 120 } };
const options = { onprogress: () => console.log("progress"), resetTimeoutOnProgress: true };
const ended = await client.callTool(call, undefined, options);
console.log(ended.structuredContent.answer);
client.onerror = undefined;
await client.close();
