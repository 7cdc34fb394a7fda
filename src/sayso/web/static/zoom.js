// Shows a wake's picture at full size. The zoom is an entry in the history, so that Back closes it.

const link = document.querySelector("[data-zooms]");
const dialog = document.getElementById(link.dataset.zooms);

// `x` and `y`, from 0 to 1, are the spot to put in the middle.
function zoom(x = 0.5, y = 0.5) {
  dialog.showModal();
  const view = dialog.querySelector("div");
  view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
}

link.addEventListener("click", (event) => {
  event.preventDefault();
  history.pushState({ zoomed: true }, "");
  const small = link.querySelector("img");
  if (event.target === small) zoom(event.offsetX / small.width, event.offsetY / small.height);
  else zoom();
});

// Close and Escape take the entry back.
dialog.addEventListener("close", () => {
  if (history.state?.zoomed && !dialog.open) history.back();
});

// Back and Forward.
addEventListener("popstate", () => (history.state?.zoomed ? zoom() : dialog.close()));
