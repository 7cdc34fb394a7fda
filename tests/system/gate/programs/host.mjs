// COMMAND…. Makes each call that it reads, and prints its texts, or that it gave up.
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const [command, ...args] = process.argv.slice(2);
const client = new Client({ name: "test", version: "1" });
await client.connect(new StdioClientTransport({ command, args, env: process.env }));
await client.listTools(); // from here on it checks each result against the tool's schema

for await (const line of createInterface({ input: process.stdin })) {
  const [name, given, seconds] = JSON.parse(line);
  const options = { timeout: seconds * 1000, onprogress: () => console.log("progress") };
  const said = await client.callTool({ name, arguments: given }, undefined, options).then(
    (result) => [result.isError ?? false, ...result.content.map((block) => block.text)],
    (error) => ["gave up", error.message],
  );
  console.log(JSON.stringify(said));
}
await client.close();
