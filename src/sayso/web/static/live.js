// Keeps a page up to date. When the server says that something changed, the page is fetched again and
// each part marked `data-live` is replaced. A part that names a version stays until its version changes.
// A signed-in page with no such part follows the inbox, for the count in its title.

import { restore } from "./drafts.js";
import { holdStill, order } from "./listed.js";
import { pageOf, request } from "./server.js";

const POLL = 30_000; // for hidden tabs, and for proxies that hold streams back
const drawn = new WeakMap(); // each part as the server sent it
let stream, fetching, stale;

const page = () => document.body.dataset;
const streamAddress = () => page().stream ?? (page().base && `${page().base}/live`);
const sameness = (part) => part.dataset.live || part.innerHTML.replace(/<span class="countdown.*?<\/span>/g, "");
// Nothing is replaced while a form is being sent, or its result would be lost.
const isSending = () => document.querySelector("form[aria-busy]");

function show(fresh) {
  const focused = document.activeElement.id;
  holdStill(() => {
    for (const part of document.querySelectorAll("[data-live]")) {
      const next = fresh.getElementById(part.id);
      // Signed out, or a link whose wake has ended: this is another page now.
      if (!next) return location.reload();
      drawn.set(next, sameness(next));
      if (drawn.get(next) !== (drawn.get(part) ?? sameness(part))) part.replaceWith(next);
    }
    restore();
  });
  if (document.activeElement.id !== focused) document.getElementById(focused)?.focus({ preventScroll: true });
  document.title = fresh.title;
  const { news, stream: address } = fresh.body.dataset;
  if (news !== page().news) document.getElementById("news").textContent = page().news = news;
  if (!address) delete page().stream;
  document.dispatchEvent(new Event("refreshed"));
}

async function updatePage() {
  const { body } = document;
  const headers = { "Sayso-Refresh": "1", "Sayso-Listed": order() };
  const fresh = await pageOf(await request(page().address + location.search, { headers }));
  if (body === document.body && !isSending()) show(fresh);
}

async function updateCount() {
  const response = await request(`${page().base}/count`);
  if (response.status === 401) delete page().base;
  const count = response.ok && (await response.json());
  document.title = (count ? `(${count.toLocaleString("en")}) ` : "") + document.querySelector("title").dataset.plain;
  restore();
}

export async function refresh() {
  stale = true;
  if (fetching) return;
  fetching = true;
  while (stale && streamAddress() && !isSending()) {
    stale = false;
    const isReached = await (page().stream ? updatePage() : updateCount()).then(() => true, () => false);
    document.getElementById("offline").hidden = isReached || Boolean(isSending());
  }
  fetching = false;
  if (!streamAddress()) stream?.close();
}

// Only a visible tab holds a stream, as a browser allows a site just six connections.
export function listen() {
  stream?.close();
  if (document.hidden || !streamAddress()) return;
  stream = new EventSource(streamAddress());
  stream.onmessage = stream.onerror = refresh;
}

listen();
document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
setInterval(() => (stream?.readyState === EventSource.CLOSED && !document.hidden ? listen() : refresh()), POLL);
