// URL TOKEN QUESTION. Prints the negotiated revision, the progress that it heard, and the answer.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [url, token, question] = process.argv.slice(2);
const requestInit = { headers: { Authorization: `Bearer ${token}` } };
const transport = new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit });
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
