// URL TOKEN QUESTION. Prints each status text.
// When its stream breaks it says so, and subscribes again after a line on standard input.
import { once } from "node:events";
import { Role } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";

const [url, token, question] = process.argv.slice(2);
const options = { serviceParameters: { Authorization: `Bearer ${token}` } };
const client = await new ClientFactory().createFromUrl(url);
let id;

async function follow(events) {
  for await (const { payload } of events) {
    id ??= payload.value.id;
    if (payload.$case === "statusUpdate") console.log(payload.value.status.message.parts[0].content.value);
  }
}

const parts = [{ content: { $case: "text", value: question } }];
try {
  await follow(client.sendMessageStream({ message: { messageId: "1", role: Role.ROLE_USER, parts } }, options));
} catch {
  console.log("broken");
  await once(process.stdin, "data");
  process.stdin.destroy();
  await follow(client.resubscribeTask({ id }, options));
}
