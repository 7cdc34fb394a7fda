// Sends an answer, or a form that was typed into, without leaving the page. If the connection fails, the browser's
// own error page would take the text with it, and leave it unclear whether it counted.

import { carryOver, draftOf, forget, keep, restore } from "./drafts.js";
import { listen, refresh } from "./live.js";
import { pageOf, request } from "./server.js";

let failed; // the last form that got no reply, and whether it may have arrived

function warn(which) {
  for (const id of ["unsent", "unsure"]) document.getElementById(id).hidden = id !== which;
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
  const main = document.querySelector("main");
  main.inert = true; // the reply would cut off a second tap, or what is typed meanwhile
  let mayHaveArrived = failed?.mayHaveArrived && failed.action.pathname === action.pathname;
  let fresh;
  try {
    // Asked first, so that the person can mostly be told for sure, and no yes waits in a dead connection.
    await request(`${document.body.dataset.root}/readyz`, { method: "HEAD", cache: "no-store", redirect: "manual" });
    mayHaveArrived = true;
    const response = await request(action, { method: "POST", body, headers: { "Sayso-Script": "1" } }, 60);
    if (response.status === 204) {
      forget(form);
      return goTo(new URL(response.headers.get("Location"), action));
    }
    fresh = await pageOf(response);
    if (!("root" in fresh.body.dataset)) throw new Error("a proxy has answered");
  } catch {
    failed = { action, mayHaveArrived, wake: form.dataset.draft };
    form.removeAttribute("aria-busy");
    main.inert = false;
    button?.focus({ preventScroll: true });
    warn(mayHaveArrived ? "unsure" : "unsent");
    return refresh();
  }
  failed = undefined;
  const isDone = fresh.querySelector("[data-done]");
  if (isDone) forget(form);
  show(fresh, action);
  if (!isDone) carryOver(form);
  restore();
  listen();
}

// Once a wake has ended, its own page says whether an answer that got no reply has counted.
document.addEventListener("refreshed", () => {
  if (!failed?.wake || document.querySelector(`form[data-draft="${failed.wake}"]`)) return;
  if (failed.action.pathname !== document.body.dataset.address) location.assign(failed.action);
  failed = undefined;
  warn(null);
});

// A double tap sends a form once.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  if (form.matches(".answer") || draftOf(form)) {
    event.preventDefault();
    warn(null);
    send(form, event.submitter);
  } else {
    setTimeout(() => form.removeAttribute("aria-busy"), 4000); // in case the request is lost
  }
});
document.addEventListener("click", () => warn(null));
// The Back button may bring a page back as it was left, in the middle of sending.
addEventListener("pageshow", (event) => event.persisted && document.querySelector("[aria-busy]") && location.reload());
