// Written by `sayso install`, which replaces or removes this file for as long as this line is in it.
// It passes OpenCode's tool calls and events to sayso-hook, and does what that replies.

import { spawn } from "node:child_process";

const SAYSO = {};

// The guard does not judge these, so a failure of the hook does not block them.
const UNJUDGED = new Set("read glob grep list lsp skill task question todowrite webfetch websearch".split(" "));
const PASSED_ON = /^(permission\.(asked|replied)|question\.\w+|session\.(created|deleted|error|idle))$/;
const FAILED = "Sayso's hook failed. Tell the user to run `sayso doctor`.";
const WAITING = { message: "This waits for your approval. Answer on your phone.", variant: "warning" };
const mode = /tui/.test(process.argv[1]) ? "terminal" : process.argv.includes("run") ? "run" : "server";

// `opencode run` exits as its turn ends, but waits for `dispose`. A reply that carries it on from there
// starts this plugin a second time, so both share these.
const handling = [];
const begun = new Set();
let carriedOn = false;

export const Sayso = async ({ client, directory }) => {
  const parents = new Map(); // a subagent's session belongs to its parent's conversation
  const turns = new Map(); // by session: the latest prompt, until its turn has ended
  const calls = new Map(); // by id: the calls under way
  const running = new Map(); // the hooks, each with the id of the session or the prompt that it waits for

  const conversationOf = (id) => (parents.has(id) ? conversationOf(parents.get(id)) : id);

  function stop(wanted) {
    for (const [child, waitsFor] of running) if (waitsFor === wanted) child.kill();
  }

  function run(command, session, payload, waitsFor) {
    return new Promise((resolve, reject) => {
      const child = spawn(command[0], command.slice(1), { stdio: ["pipe", "pipe", "ignore"] });
      let printed = "";
      running.set(child, waitsFor);
      child.stdout.setEncoding("utf8").on("data", (text) => (printed += text));
      child.stdin.on("error", () => {});
      child.on("error", reject).on("close", (status) => {
        running.delete(child);
        status === 0 ? resolve(printed) : reject(new Error(`sayso-hook ended with ${status}`));
      });
      const more = { session_id: conversationOf(session), cwd: directory, opencode: { mode } };
      child.stdin.end(JSON.stringify({ ...payload, ...more }));
    }).then((printed) => JSON.parse(printed || "{}"));
  }

  // Only the guard fails closed. Here a failure leaves OpenCode as it would be without Sayso.
  async function tell(session, payload, waitsFor) {
    return SAYSO.events ? run(SAYSO.events, session, payload, waitsFor).catch(() => ({})) : {};
  }

  async function guard(input, output) {
    if (UNJUDGED.has(input.tool) && !SAYSO.events) return {};
    const toast = setTimeout(() => client.tui.showToast({ body: WAITING }).catch(() => {}), 2000);
    return run(SAYSO.guard, input.sessionID, { input, output }, input.sessionID)
      .catch(() => (UNJUDGED.has(input.tool) ? {} : { deny: FAILED }))
      .finally(() => clearTimeout(toast));
  }

  async function lastWords(id) {
    const { data } = await client.session.messages({ path: { id }, query: { limit: 1 } });
    const parts = data[0]?.info.role === "assistant" ? data[0].parts : [];
    return parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
  }

  async function handle({ type, properties }) {
    const id = properties.sessionID ?? properties.info?.id;
    const turn = turns.get(id);
    if (properties.info?.parentID) parents.set(id, properties.info.parentID);
    if (type === "session.idle" || type === "session.error") {
      stop(id); // a guard that still waits belongs to a turn that was broken off
      if (properties.error?.name === "ContextOverflowError") return; // OpenCode compacts, and goes on
      if (!turns.delete(id)) return; // it is a subagent's, or its end was reported already
      if (type === "session.idle") properties = { ...properties, words: await lastWords(id) };
    } else if (type === "session.created" || (type === "session.deleted" && parents.has(id))) {
      return; // a conversation starts with its first prompt, and does not end with a subagent
    } else if (type === "permission.asked") {
      if (mode === "run" && !carriedOn) return; // OpenCode has refused it already
      const call = calls.get(properties.tool?.callID);
      if (call) call.prompts.push(properties.id);
      properties = { ...properties, call: call && { tool: call.tool, args: call.args } };
    }
    if (properties.requestID) stop(properties.requestID); // the keyboard was first
    const reply = await tell(id, { type, properties }, properties.id);
    if (reply.halt) await client.session.abort({ path: { id: conversationOf(id) } });
    if (carriedOn && type === "permission.asked") {
      reply.post ??= { url: `/permission/${properties.id}/reply`, body: { reply: "reject" } };
    }
    if (reply.post) await client._client.post(reply.post);
    if (reply.prompt) {
      const body = { ...turn, parts: [{ type: "text", text: reply.prompt }] };
      carriedOn = mode === "run";
      await client.session[carriedOn ? "prompt" : "promptAsync"]({ path: { id }, body });
    }
  }

  return {
    config: async (config) => {
      const rules = typeof config.permission === "string" ? { "*": config.permission } : config.permission;
      config.permission = { ...rules, "sayso_*": "allow" };
    },

    "chat.message": async ({ sessionID, agent, model }) => {
      if (parents.has(sessionID)) return;
      turns.set(sessionID, { agent, model });
      if (mode === "run") begun.add(sessionID);
      await tell(sessionID, { type: "chat.message", properties: { sessionID } });
    },

    "tool.execute.before": async (input, output) => {
      const reply = await guard(input, output);
      if (reply.halt) client.session.abort({ path: { id: conversationOf(input.sessionID) } }).catch(() => {});
      if (reply.deny) throw new Error(reply.deny);
      Object.assign(output.args, reply.arguments);
      calls.set(input.callID, { tool: input.tool, args: output.args, note: reply.note, prompts: [] });
    },

    "tool.execute.after": async ({ sessionID, callID }, output) => {
      const { note, prompts = [] } = calls.get(callID) ?? {};
      calls.delete(callID);
      const done = (requestID) => tell(sessionID, { type: "tool.execute.after", properties: { requestID } });
      const replies = await Promise.all(prompts.map(done));
      for (const text of [note, ...replies.map((reply) => reply.note)].filter(Boolean)) {
        if (output.content) output.content.push({ type: "text", text });
        else output.output += `\n\n${text}`;
      }
    },

    event: async ({ event }) => {
      if (!PASSED_ON.test(event.type)) return;
      const handled = handle(event).catch(() => {});
      if (mode === "run") handling.push(handled);
    },

    dispose: async () => {
      for (const each of handling) await each; // also those that are added meanwhile
      for (const sessionID of begun) await tell(sessionID, { type: "session.deleted", properties: {} });
    },
  };
};
