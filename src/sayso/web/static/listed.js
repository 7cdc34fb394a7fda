// Keeps the inbox's cards where they are while someone may be about to tap one.

const IN_USE = 60_000; // ms after the last sign of a person
const UNREADY = 1000; // ms for which a card that has appeared or moved takes no answer
const readyAt = new Map();
let usedAt = Date.now();

const cards = () => [...document.querySelectorAll("[data-listed]")];
const isInUse = () => Date.now() - usedAt < IN_USE;

// The order for the server to keep. A list that is left alone is sorted again.
export const order = () => (isInUse() ? cards().map((card) => card.dataset.listed) : []).join(" ");

export function holdStill(change) {
  const before = new Map(cards().map((card) => [card.dataset.listed, { card, box: card.getBoundingClientRect() }]));
  const hadABar = document.getElementById("sort");
  change();
  const isUncovered = hadABar && !document.getElementById("sort");
  const after = cards().map((card) => ({ card, id: card.dataset.listed, was: before.get(card.dataset.listed) }));
  const moved = ({ card, was }) => card.getBoundingClientRect().top - was.box.top;
  for (const { card, was } of after) card.style.minHeight = was && isInUse() ? `${was.box.height}px` : "";
  const first = after.find(({ was }) => was?.box.bottom > 0);
  if (first && isInUse()) scrollBy(0, moved(first));

  for (const each of after) {
    const { card, id, was } = each;
    const hasMoved = !was || isUncovered || Math.abs(moved(each)) > 1;
    if (hasMoved) readyAt.set(id, Date.now() + UNREADY);
    else if (card === was.card) continue;
    card.style.setProperty("--unready", `${Math.max(0, (readyAt.get(id) ?? 0) - Date.now())}ms`);
    for (const form of card.querySelectorAll(".answer")) form.replaceWith(form); // starts its animation again
  }
}

for (const { dataset } of cards()) readyAt.set(dataset.listed, Date.now() + UNREADY);
for (const sign of ["pointerdown", "pointermove", "keydown", "wheel"]) addEventListener(sign, () => (usedAt = Date.now()), { passive: true });
