// Turns notifications on for this browser, and keeps the server's record of it true.

const { root, base } = document.body.dataset;
const form = document.getElementById("turn-on");
const scope = `${root}/`;
const obstacle = !isSecureContext ? "insecure" : !("PushManager" in window && navigator.serviceWorker) && "unsupported";

// The worker's address holds the page key, so each new session registers it again.
const register = () => navigator.serviceWorker.register(`${base}/worker.js`, { scope });

function explain(reason) {
  for (const line of form.querySelectorAll("[data-reason]")) line.hidden = line.dataset.reason !== reason;
  form.removeAttribute("aria-busy");
}

// The browser may have a new subscription or a new session, or have been turned off from elsewhere.
async function renew() {
  const registration = await navigator.serviceWorker.getRegistration(scope);
  const subscription = await registration?.pushManager.getSubscription();
  if (!subscription) return form?.removeAttribute("hidden");
  const body = new URLSearchParams({ subscription: JSON.stringify(subscription) });
  const { rings } = await (await fetch(`${base}/subscription`, { method: "POST", body })).json();
  if (rings) return register();
  for (const notification of await registration.getNotifications()) notification.close();
  await subscription.unsubscribe();
}

async function turnOn(renewed) {
  // Safari asks only as the direct result of a tap, so nothing may be awaited before this.
  if ((await Notification.requestPermission()) !== "granted") return explain("refused");
  await renewed;
  await register();
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that is left over may have ended, or be for another server's key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: form.dataset.key });
  form.elements.subscription.value = JSON.stringify(subscription);
  form.submit();
}

if (!obstacle) {
  const renewed = renew().catch(() => {}); // the next page tries again
  form?.addEventListener("submit", (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    explain(null);
    turnOn(renewed).catch(() => explain("failed"));
  });
} else if (form) {
  form.querySelector("button").hidden = true;
  explain(obstacle);
}
