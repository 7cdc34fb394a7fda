// Conveniences. Every page works without this script.

// The server writes times in this zone from the next page on.
const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);
document.cookie = `sayso_zone=${zone}; path=/; max-age=31536000; samesite=lax`;

// Reloading the result of a form must not send the form again.
history.replaceState(null, "", location.href);

// The same form as `duration` in core/text.py.
function duration(seconds) {
  const units = [[86400, "days"], [3600, "h"], [60, "min"], [1, "s"]].slice(seconds < 2 * 86400 ? 1 : 0);
  const first = units.findIndex(([size]) => seconds >= size || size === 1);
  const [[size, name], next] = units.slice(first);
  const rest = next ? Math.floor((seconds % size) / next[0]) : 0;
  return `${Math.floor(seconds / size)} ${name}` + (rest ? ` ${rest} ${next[1]}` : "");
}

// Counted from what the server said was left, so a phone's wrong clock does no harm.
const deadlines = new WeakMap();
function tick() {
  for (const countdown of document.querySelectorAll("[data-left]")) {
    if (!deadlines.has(countdown)) deadlines.set(countdown, Date.now() + countdown.dataset.left * 1000);
    const left = Math.max(0, Math.round((deadlines.get(countdown) - Date.now()) / 1000));
    countdown.textContent = duration(left);
    countdown.classList.toggle("urgent", left < 60);
  }
}
tick();
setInterval(tick, 1000);

const clicks = {
  async copy(button, source) {
    getSelection().selectAllChildren(source);
    // A page that is served over plain HTTP has no clipboard object.
    await (navigator.clipboard?.writeText(source.textContent) ?? document.execCommand("copy"));
    button.textContent = "Copied";
  },
  unmasks(button, field) {
    field.type = field.type === "password" ? "text" : "password";
    button.setAttribute("aria-pressed", field.type === "text");
  },
  needs(_button, field, event) {
    if (field.value.trim()) return;
    event.preventDefault();
    field.focus();
  },
};
document.addEventListener("click", (event) => {
  for (const [name, act] of Object.entries(clicks)) {
    const control = event.target.closest(`[data-${name}]`);
    if (control) act(control, document.getElementById(control.dataset[name]), event);
  }
});
