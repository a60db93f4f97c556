// A player's name in a narrow place. One that is too long is drawn narrower, then smaller, and is cut only after that.
import { make } from "/common.js";

const NARROWEST = 0.72; // Letters are squeezed to this share of their width before they lose any height.

const watcher = new ResizeObserver((changes) => {
  for (const { target } of changes) fit(target.closest(".fitted"));
});

export function fittedName(name) {
  const letters = make("bdi", {}, name);
  const room = make("span", { class: "fitted" }, letters);
  watcher.observe(room);
  watcher.observe(letters); // They change when their typeface arrives.
  return room;
}

function fit(room) {
  const letters = room.firstChild;
  if (!letters.offsetWidth) return; // It is hidden, or has been removed.
  const width = Math.min(1, (room.clientWidth - 1) / letters.offsetWidth);
  const height = Math.min(1, width / NARROWEST);
  letters.style.transform = `scale(${width}, ${height})`;
}
