// Shows a wake's picture at full size. The zoom is an entry in the history, so that Back closes it.

// Looked up each time, as the reply to a form replaces the page's body.
const dialog = () => document.getElementById("zoomed");

// `x` and `y`, from 0 to 1, are the spot to put in the middle.
function zoom(x = 0.5, y = 0.5) {
  dialog().showModal();
  const view = dialog().querySelector("div");
  view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
}

document.addEventListener("click", (event) => {
  const small = event.target.closest("a.picture")?.querySelector("img");
  if (!small) return;
  event.preventDefault();
  history.pushState({ zoomed: true }, "");
  if (event.target === small) zoom(event.offsetX / small.width, event.offsetY / small.height);
  else zoom();
});

// Close and Escape take the entry back. The event does not bubble, so it is caught on its way down.
document.addEventListener("close", () => history.state?.zoomed && !dialog().open && history.back(), { capture: true });

// Back and Forward.
addEventListener("popstate", () => dialog() && (history.state?.zoomed ? zoom() : dialog().close()));
