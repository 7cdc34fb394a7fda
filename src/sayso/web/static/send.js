// Sends an answer, or a form that was typed into, without leaving the page. If the connection fails, the browser's
// own error page would take the text with it, and leave it unclear whether it counted.

import { carryOver, draftOf, forget, keep, restore } from "./drafts.js";
import { listen, refresh, warn } from "./live.js";

const within = (seconds) => ({ signal: AbortSignal.timeout(seconds * 1000) });

async function request(address, options) {
  const response = await fetch(address, options);
  if (response.status >= 500) throw new Error(response.statusText);
  return response;
}

function goTo(address) {
  const isThisPage = address.pathname + address.search === location.pathname + location.search;
  location.replace(address);
  if (isThisPage) location.reload();
}

// Does what the browser would with the reply to a form.
function show(fresh, action) {
  const { root, base, address } = document.body.dataset;
  document.querySelector("title").replaceWith(fresh.querySelector("title"));
  document.body.replaceWith(fresh.body);
  const path = action.pathname === address ? location.pathname : action.pathname.replace(base, root);
  history.replaceState(null, "", path);
  const focused = document.querySelector("[autofocus]");
  scrollTo(0, 0);
  document.getElementById(action.hash.slice(1))?.scrollIntoView();
  focused?.focus();
}

async function send(form, button) {
  const action = new URL(button?.hasAttribute("formaction") ? button.formAction : form.action);
  const body = new URLSearchParams(new FormData(form));
  if (button?.name) body.append(button.name, button.value);
  keep(form, button);
  // Asked first, so that the person can mostly be told for sure, and no yes waits in a dead connection.
  let failure = "unsent";
  let response, text;
  try {
    await request(`${document.body.dataset.root}/readyz`, { method: "HEAD", cache: "no-store", redirect: "manual", ...within(10) });
    failure = "unsure";
    response = await request(action, { method: "POST", body, headers: { "Sayso-Script": "1" }, ...within(60) });
    text = await response.text();
  } catch {
    form.removeAttribute("aria-busy");
    form.inert = false;
    button?.focus({ preventScroll: true });
    warn(failure);
    return refresh();
  }
  if (response.status === 204) {
    forget(form);
    return goTo(new URL(response.headers.get("Location"), action));
  }
  const fresh = new DOMParser().parseFromString(text, "text/html");
  const isDone = fresh.querySelector("[data-done]");
  if (isDone) forget(form);
  show(fresh, action);
  if (!isDone) carryOver(form);
  restore();
  listen();
}

// A double tap sends a form once.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  if (form.matches(".answer") || draftOf(form)) {
    event.preventDefault();
    warn(null);
    form.inert = true; // what is typed from now on would not be sent
    send(form, event.submitter);
  } else {
    setTimeout(() => form.removeAttribute("aria-busy"), 4000); // in case the request is lost
  }
});
document.addEventListener("click", () => warn(null));
// The Back button may bring a page back as it was left, in the middle of sending.
addEventListener("pageshow", (event) => event.persisted && document.querySelector("[aria-busy]") && location.reload());
