// The browser's Back button. Whatever lies over the game has an entry in the history, so Back closes it and the page stays.
let leaving = false; // The page itself went back, and the browser has yet to say so.

/** `close` is called when the guest goes back, and `redraw` after every step in the history. */
export function start(close, redraw) {
  addEventListener("popstate", () => {
    if (!leaving && !history.state?.overlay) close();
    leaving = false;
    redraw();
  });
}

/** Call this after each drawing. It adds the entry for an overlay, and removes it if that has closed in another way. */
export function follow(overlay) {
  if (leaving || overlay === Boolean(history.state?.overlay)) return;
  leaving = !overlay;
  if (overlay) history.pushState({ overlay }, "");
  else history.back();
}
