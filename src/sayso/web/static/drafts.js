// Keeps what is typed into a form in the tab's storage, until the server has taken it.
// A form is filled in again from there. The server draws a part marked `data-redraws` instead: a form whose rows
// depend on what was typed, or the place where an ended wake's form stood.

import { pageOf, request } from "./server.js";

const PREFIX = "sayso draft ";
const AUTHOR = "sayso author";
const SECRET = "[type=password], [data-secret]";
const seen = new WeakSet();

const controls = (form) => [...form.querySelectorAll(":is(input, select, textarea)[name]")];
const isTyped = (control) => control.type !== "hidden" && !control.matches(SECRET);
const value = (form, name) => form.querySelector(`[name=${name}]`)?.value;
const path = ({ address, base } = document.body.dataset) => address.replace(base, ""); // the same after a sign-in
const nameOf = (form) => PREFIX + (form.dataset.draft ?? [path(), value(form, "do"), value(form, "id")]);

// A browser may deny storage, or have no room. A draft then lasts as long as the page.
const inMemory = new Map();
function inStorage(use) {
  try {
    return use(sessionStorage);
  } catch {}
}

export const draftOf = (form) => inMemory.get(nameOf(form)) ?? inStorage((storage) => JSON.parse(storage.getItem(nameOf(form))));

export function forget(form) {
  inMemory.delete(nameOf(form));
  inStorage((storage) => storage.removeItem(nameOf(form)));
}

// With the button that was pressed, if any, so that the person can be told whether it counted.
export function keep(form, button) {
  const sent = new FormData(form);
  const draft = {};
  for (const control of controls(form)) {
    if (!control.matches(SECRET)) draft[control.name] = sent.getAll(control.name);
    else if (control.value) draft.withheld = [control.name];
  }
  if (button?.name) draft[button.name] = [button.value];
  inMemory.set(nameOf(form), draft);
  inStorage((storage) => storage.setItem(nameOf(form), JSON.stringify(draft)));
}

// The server has drawn a form again, without its secrets.
export function carryOver(old) {
  const form = [...document.forms].find((each) => nameOf(each) === nameOf(old));
  if (!form) return;
  for (const { name, value } of old.querySelectorAll(SECRET)) form.elements[name].value = value;
  seen.add(form);
  keep(form);
}

function fill(form, draft) {
  const before = String(new URLSearchParams(new FormData(form)));
  for (const control of controls(form).filter((each) => isTyped(each) && each.name in draft)) {
    if (control.matches("[type=checkbox], [type=radio]")) control.checked = draft[control.name].includes(control.value);
    else control.value = draft[control.name][0] ?? "";
  }
  if (before !== String(new URLSearchParams(new FormData(form)))) announce(form);
}

async function redraw(part, draft) {
  const body = new URLSearchParams(Object.entries(draft).flatMap(([name, values]) => values.map((each) => [name, each])));
  part.inert = true; // what is typed meanwhile would be replaced
  const options = { method: "POST", body, headers: { "Sayso-Refresh": "1" } };
  const page = await request(`${document.body.dataset.address}/draft`, options).then(pageOf).finally(() => (part.inert = false));
  const drawn = page.getElementById(part.id);
  seen.add(drawn);
  part.replaceWith(drawn);
  if (drawn.matches("form")) announce(drawn);
  else if (drawn.firstElementChild) drawn.scrollIntoView({ block: "nearest" });
  else forget(drawn); // it had counted after all
}

function announce(form) {
  form.prepend(document.getElementById("restored").content.cloneNode(true));
  for (let fold = form; (fold = fold.parentElement.closest("details")); ) fold.open = true;
}

export function restore() {
  for (const part of document.querySelectorAll("form[method=post], [data-redraws]")) {
    const draft = !seen.has(part) && draftOf(part);
    seen.add(part);
    if (!draft) continue;
    if (part.matches("[data-redraws]")) redraw(part, draft).catch(() => seen.delete(part));
    // An answer from the list would leave out what was typed on the wake's page.
    else if (part.matches("[data-unless-typed]")) part.hidden = Boolean(draft.note?.[0].trim());
    else fill(part, draft);
  }
}

document.addEventListener("input", ({ target: { form } }) => {
  if (form?.method === "post" && controls(form).some(isTyped)) keep(form);
});
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-discards]")) return;
  forget(target.form);
  target.form.reset(); // or the browser would fill it in again
  location.reload();
});
document.addEventListener("submit", ({ target }) => {
  if (target.action.endsWith("/sign-out")) inStorage((storage) => storage.clear());
});

// Someone else who signs in on this tab must not send these drafts as their own.
inStorage((storage) => {
  const { person } = document.body.dataset;
  if (!person) return;
  if ((storage.getItem(AUTHOR) ?? person) !== person) storage.clear();
  storage.setItem(AUTHOR, person);
});
restore();
