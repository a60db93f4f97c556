// The connection to the box. It keeps the phone's secret, and comes back by itself whenever it is cut.
import { memory } from "/common.js";
import { overRequests, overSocket, randomHex } from "/wire.js";

// Milliseconds.
const SILENCE = 12000; // A connection that says nothing for so long is lost. The box sends a beat every five seconds.
const ANSWER = 4000; // So is one that does not answer a message in this time.
const PAUSES = [250, 500, 1000, 2000]; // Before each new try. The last is repeated.

const OWN_TOKENS_KEPT = 20;

// One secret for every game, so the box knows this phone in any tab, in the next game and in one that was put aside.
// `game` and `number` are where it sat last: `game` is "" once the seat was taken back, and missing if it has never sat.
// `earlier` is the game before that, with its sheet: the phone returns there if the new game is dropped in its first deal.
let seat = memory.get("seat") ?? { secret: randomHex(24) };
let code = null; // {token, asking}, from a scan until the box or the guest settles it.
let parting = memory.get("ending"); // The final sheet, or the message that the seat was taken back.
let refusal = null; // Why the last scan gave no seat. It shows until the page is opened again, or has a seat.
let ownTokens = memory.get("tokens") ?? []; // Those that gave this phone a seat. A guest may open such a link again.
let carrier = overSocket;
let wire = null;
let timer = 0;
let awaited = false; // Something was sent, and a beat does not show that it arrived.
let failures = 0;
let hear = null;

/** `listener` is given the box's messages, and {type: "offline" | "connecting" | "welcome" | "declined"}. */
export function open(listener) {
  let last = null;
  hear = (message) => {
    if (message === last) return;
    last = message;
    listener(message);
  };
  memory.set("seat", seat);
  addEventListener("hashchange", () => {
    if (location.hash) begin();
  });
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
  after(ANSWER, lost);
  try {
    wire = carrier({ type: "hello", secret: seat.secret, game: seat.game, ...code }, receive, lost);
  } catch {
    lost(); // A browser may have no WebSocket, or forbid one.
  }
}

/** The guest's answer to "Are you Anna?" */
export function answerOffer(yes) {
  keepCode(yes ? { ...code, asking: false } : null);
  if (!yes) refusal = { type: "declined" };
  hear(refusal ?? { type: "connecting" });
  reconnect();
}

/** Connects with the token in the page's address, if there is one, and removes it from there. */
function begin() {
  const token = location.hash.slice(1);
  if (ownTokens.includes(token)) keepCode(null);
  else keepCode(/^[\w-]{1,64}$/.test(token) ? { token, asking: true } : memory.get("code"));
  history.replaceState(null, "", "/");
  refusal = null;
  if (parting && !code) hear(parting);
  else hear({ type: code || seat.game ? "connecting" : "welcome" });
  reconnect();
}

function keepCode(next) {
  code = next;
  memory.set("code", code);
}

function remember({ game, number, earlier }, ending) {
  seat = { secret: seat.secret, game, number, earlier };
  parting = ending;
  memory.set("seat", seat);
  memory.set("ending", parting);
}

function receive(message) {
  if (message.type !== "beat") awaited = false;
  if (!awaited) after(SILENCE, lost);
  if (message.type === "beat") return wire.send(message);
  if (message.type === "receipt") return;
  if (message.type === "view" && !message.over) {
    message.scanned = code !== null;
    seated(message);
  } else if (message.type === "offer" || message.type === "elsewhere") {
    hangUp();
  } else if (message.type !== "name") {
    return unseated(message);
  }
  hear(message);
}

function seated(view) {
  failures = 0;
  refusal = null;
  let { earlier } = seat;
  if (seat.game && seat.game !== view.game) earlier = { game: seat.game, number: seat.number, ending: parting };
  if (view.deal.number > 1) earlier = undefined;
  const moved = seat.game !== view.game || seat.number !== view.seat;
  if (moved || parting || earlier !== seat.earlier) remember({ game: view.game, number: view.seat, earlier }, null);
  if (code) {
    ownTokens = [...ownTokens, code.token].slice(-OWN_TOKENS_KEPT);
    memory.set("tokens", ownTokens);
    keepCode(null);
  }
}

/** A phone without a seat goes on asking: its game may be continued, and a final sheet may gain a name. */
function unseated(message) {
  retry();
  if (message.type === "spent") {
    keepCode(null);
    refusal = message;
  } else if (message.type === "released") {
    remember({ game: "" }, message);
  } else if (message.type === "view") {
    const ending = { ...message, seat: seat.number };
    if (JSON.stringify(ending) !== JSON.stringify(parting)) remember({ ...seat, earlier: undefined }, ending);
  } else if (message.type === "gone" && seat.earlier) {
    remember(seat.earlier, seat.earlier.ending);
  }
  hear(refusal ?? parting ?? message);
}

/** Safari can stall a local WebSocket and yet fetch pages, so each failure tries the other way. */
function lost() {
  carrier = carrier === overSocket ? overRequests : overSocket;
  retry();
  if (!parting && !refusal) hear({ type: "offline" });
}

function retry() {
  hangUp();
  after(PAUSES[Math.min(failures, PAUSES.length - 1)], reconnectIfShown);
  failures += 1;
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

/** There is one timer, so this replaces whatever was due. */
function after(milliseconds, act) {
  clearTimeout(timer);
  timer = setTimeout(act, milliseconds);
}
