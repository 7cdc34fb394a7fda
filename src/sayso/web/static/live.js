// Keeps a page up to date. When the server says that something changed, the page is fetched again and
// each part marked `data-live` is replaced. A part that names a version stays until its version changes.
// A signed-in page with no such part follows the inbox, for the count in its title.

const POLL = 30_000; // for hidden tabs, and for proxies that hold streams back
const page = document.body.dataset;
const offline = document.getElementById("offline");
let stream, fetching, stale, leaving;

const streamAddress = () => page.stream ?? (page.base && `${page.base}/live`);
const sameness = (part) => part.dataset.live || part.innerHTML.replace(/<span class="countdown.*?<\/span>/g, "");

function show(fresh) {
  const focused = document.activeElement.id;
  for (const part of document.querySelectorAll("[data-live]")) {
    const next = fresh.getElementById(part.id);
    // Signed out, or a link whose wake has ended: this is another page now.
    if (!next) return location.reload();
    if (sameness(next) !== sameness(part)) part.replaceWith(next);
  }
  if (document.activeElement.id !== focused) document.getElementById(focused)?.focus({ preventScroll: true });
  document.title = fresh.title;
  const { news, stream: address } = fresh.body.dataset;
  if (news !== page.news) document.getElementById("news").textContent = page.news = news;
  if (!address) delete page.stream;
}

async function updatePage() {
  try {
    const options = { headers: { "Sayso-Refresh": "1" }, signal: AbortSignal.timeout(15_000) };
    const response = await fetch(page.address + location.search, options);
    const text = await response.text();
    offline.hidden = response.status < 429;
    if (offline.hidden && !leaving) show(new DOMParser().parseFromString(text, "text/html"));
  } catch {
    offline.hidden = Boolean(leaving);
  }
}

async function updateCount() {
  let count = 0; // none is shown while it is not known
  try {
    const response = await fetch(`${page.base}/count`, { signal: AbortSignal.timeout(15_000) });
    if (response.status === 401) delete page.base;
    count = await response.json();
  } catch {}
  const title = document.querySelector("title");
  document.title = (count ? `(${count.toLocaleString("en")}) ` : "") + title.dataset.plain;
}

async function refresh() {
  stale = true;
  if (fetching) return;
  fetching = true;
  while (stale && !leaving) {
    stale = false;
    if (page.stream) await updatePage();
    else if (page.base) await updateCount();
  }
  fetching = false;
  if (!streamAddress()) stream?.close();
}

// Only a visible tab holds a stream, as a browser allows a site just six connections.
function listen() {
  stream?.close();
  if (document.hidden || !streamAddress()) return;
  stream = new EventSource(streamAddress());
  stream.onmessage = stream.onerror = refresh;
}

if (streamAddress()) {
  listen();
  document.addEventListener("visibilitychange", listen);
  // Do not reload while a form is being sent, or its result would be lost.
  document.addEventListener("submit", (event) => {
    if (event.target.method !== "post" || event.defaultPrevented) return;
    leaving = true;
    setTimeout(() => (leaving = false), 4000);
  });
  // The Back button may bring the page back as it was left.
  addEventListener("pageshow", () => (leaving = false));
  setInterval(() => {
    if (streamAddress()) stream?.readyState === EventSource.CLOSED && !document.hidden ? listen() : refresh();
  }, POLL);
}
