// The service worker: shows each push (see channels/webpush/render.py), and passes taps on.
// It is loaded from under the page key, so a relative address is a signed-in one. It caches nothing.

const OUTCOME_SHOWN = 2000; // ms
const { registration } = self;
const atRoot = (path) => new URL(path, registration.scope).href;
const icons = { icon: atRoot("static/icon-192.png"), badge: atRoot("static/badge.png") };
let closing;

async function close(isMeant) {
  for (const notification of await registration.getNotifications()) if (isMeant(notification)) notification.close();
}

// Outcomes are closed a while after the last notification. A browser punishes a push that leaves nothing on
// the screen, and Chromium forgets a notification that is listed while it is being shown.
async function notify(title, options) {
  clearTimeout(closing);
  // Without `renotify`, one that replaces another makes no sound. Safari would also keep both.
  if (!("renotify" in Notification.prototype)) await close((earlier) => earlier.tag === options.tag);
  await registration.showNotification(title, { ...options, ...icons });
  clearTimeout(closing);
  closing = setTimeout(() => close((shown) => shown.data.ended), OUTCOME_SHOWN);
}

function show(push) {
  const { tag, title, body, buttons, silent, stays } = push;
  // Some of the options would pass for all of them.
  const actions = buttons.length <= (Notification.maxActions ?? 0) ? buttons : [];
  return notify(title, { tag, body, actions, silent, renotify: !silent, requireInteraction: stays, data: push });
}

async function answer(push, data) {
  let title = "Your answer did not count";
  let body;
  try {
    const request = { method: "POST", body: new URLSearchParams({ link: push.link, data }), signal: AbortSignal.timeout?.(20_000) };
    const response = await fetch(atRoot("notification"), request);
    if (!response.ok) throw new Error(response.statusText);
    const feedback = await response.json();
    if (feedback.accepted) return;
    body = feedback.text;
  } catch {
    [title, body] = ["Your answer may not have arrived", "Sayso could not be reached. Tap to check, and to answer again."];
  }
  // With a tag of its own, so that the wake's end does not close it unread.
  const about = { tag: `${push.tag} answer`, data: { opens: push.opens }, renotify: true, requireInteraction: true };
  await notify(title, { body: `${body}\n${push.body}`, ...about });
}

async function resubscribe({ oldSubscription, newSubscription }) {
  const subscription = newSubscription ?? (await registration.pushManager.subscribe(oldSubscription.options));
  await fetch("subscription", { method: "POST", body: new URLSearchParams({ subscription: JSON.stringify(subscription) }) });
}

addEventListener("install", () => skipWaiting());
addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event)));
addEventListener("notificationclick", (event) => {
  const { action, notification } = event;
  notification.close();
  // Always a new window: one that is open may hold a half-written note.
  event.waitUntil(action ? answer(notification.data, action) : clients.openWindow(`./${notification.data.opens}`));
});
