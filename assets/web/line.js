// The line to the box. It keeps the phone's secret, and comes back by itself whenever it is cut.
import { memory } from "/common.js";
import { overRequests, overSocket, randomHex } from "/wire.js";

const SILENCE = 12000; // The box sends a beat every five seconds.
const ANSWER = 4000;
const PAUSES = [250, 500, 1000, 2000];

// One secret for every game, so the box knows this phone in any tab, in the next game and in one that was put aside.
// `game` and `number` are where it sat last: `game` is "" once that has ended, and missing if it has never sat.
let seat = memory.get("seat") ?? { secret: randomHex(24) };
let code = null; // {token, asking}, from a scan until the box or the guest settles it.
let parting = memory.get("ending"); // Why there is no seat, where that says more than "waiting".
let carrier = overSocket;
let wire = null;
let timer = 0;
let awaited = false; // Something was sent, and a beat does not show that it arrived.
let failures = 0;
let hear = null;

/** `listener` is given the box's messages, and {type: "offline" | "connecting" | "welcome" | "declined"}. */
export function open(listener) {
  let last = null;
  hear = (message) => message === last || listener((last = message));
  memory.set("seat", seat);
  addEventListener("hashchange", () => location.hash && begin());
  addEventListener("online", reconnectIfShown);
  document.addEventListener("visibilitychange", reconnectIfShown);
  begin();
}

export function send(message) {
  if (!wire) return;
  wire.send(message);
  awaited = true;
  after(ANSWER, lost);
}

export function reconnect() {
  hangUp();
  if (!code && seat.game === undefined) return;
  wire = carrier({ type: "hello", secret: seat.secret, game: seat.game, ...code }, receive, lost);
  after(ANSWER, lost);
}

/** The guest's answer to "Are you Anna?" */
export function answerOffer(yes) {
  keepCode(yes ? { ...code, asking: false } : null);
  if (!yes) parting = { type: "declined" };
  hear(yes ? { type: "connecting" } : parting);
  reconnect();
}

function begin() {
  const token = location.hash.slice(1);
  keepCode(/^[\w-]{1,64}$/.test(token) ? { token, asking: true } : memory.get("code"));
  history.replaceState(null, "", "/");
  hear(code || seat.game ? { type: "connecting" } : (parting ?? { type: "welcome" }));
  reconnect();
}

function keepCode(next) {
  memory.set("code", (code = next));
}

function remember(game, number, ending) {
  memory.set("seat", (seat = { secret: seat.secret, game, number }));
  memory.set("ending", (parting = ending));
}

function receive(message) {
  if (message.type !== "beat") awaited = false;
  if (!awaited) after(SILENCE, lost);
  if (message.type === "beat") return wire.send(message);
  if (message.type === "view" && !message.over) {
    failures = 0;
    if (code || parting || seat.game !== message.game) remember(message.game, message.seat, null);
    message.scanned = code !== null;
    if (code) keepCode(null);
  } else if (message.type === "offer" || message.type === "elsewhere") {
    hangUp();
  } else if (message.type !== "name") {
    return unseated(message);
  }
  hear(message);
}

/** It goes on asking, for any game with this phone in it may be the next on the box. */
function unseated(message) {
  if (message.type === "spent") {
    keepCode(null);
    parting = message;
  } else if (message.type !== "waiting") {
    remember("", seat.number, { ...message, seat: seat.number }); // The final sheet, or "released".
  }
  retry();
  hear(parting ?? message);
}

/** Safari can stall a local WebSocket and yet fetch pages, so each failure tries the other way. */
function lost() {
  carrier = carrier === overSocket ? overRequests : overSocket;
  retry();
  if (!parting) hear({ type: "offline" });
}

function retry() {
  hangUp();
  after(PAUSES[Math.min(failures++, PAUSES.length - 1)], reconnectIfShown);
}

/** A hidden page spares the battery, and does not take the seat from the tab on show. */
function reconnectIfShown() {
  if (!document.hidden) reconnect();
}

function hangUp() {
  clearTimeout(timer);
  wire?.close();
  wire = null;
}

function after(milliseconds, act) {
  clearTimeout(timer);
  timer = setTimeout(act, milliseconds);
}
