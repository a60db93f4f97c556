// The table: what it shows at each moment, its prompt, and the guest's bids and cards.
import { $, JOKER, button, callIn, cardAddress, cardName, cardPicture, fill, guard, guarded, language, make, say, sum, write } from "/common.js";
import { drawHeading, trumpSign } from "/heading.js";
import { drawCalls } from "/joker.js";
import { send } from "/line.js";
import { drawSeats } from "/seats.js";

const TRICK_SHOWN = 1700;
const RESULT_SHOWN = 4000;
const REMARK_SHOWN = 2500;
const ANSWER_AWAITED = 1500;

let view = null;
let pauses = []; // What lingers before the table as it stands: {kind: "trick" | "last" | "result", deal}.
let pauseTimer = 0;
let lifted = null; // A card or a bid, after its first tap.
let remark = null; // {text, style}, in the prompt's place for a moment.
let remarkTimer = 0;
let advised = false; // The hint is on show.
let heard = 0; // The special deal whose rule has been put away.
let sentAt = -Infinity;
let deafUntil = -Infinity; // After a card that took one tap, the hand ignores a second from habit.
let redraw = null;

export const lingering = () => pauses.length > 0;
export const lookingBack = () => pauses[0]?.kind === "last";
export const stopLookingBack = () => lookingBack() && pause(pauses.slice(1));

export function start(changed) {
  redraw = changed;
  const moveOn = () => lingering() && pause(pauses.slice(1));
  $("seats").onclick = $("prompt").parentNode.onclick = moveOn;
  $("next").onclick = () => guarded() || moveOn(); // It takes the place of the last card.
  $("advice").onclick = () => {
    [advised, heard] = [false, view.deal.number];
    redraw();
  };
  $("show-last").onclick = $("show-final").onclick = () => (lookingBack() ? stopLookingBack() : lookBack());
}

export function buzz() {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([70, 60, 70]);
}

export function receive(next) {
  const before = view?.game === next.game ? view : null;
  view = next;
  if (before?.revision === next.revision) return next.hint?.words && next.hint.words.en !== before.hint?.words?.en && advise();
  [lifted, advised, sentAt] = [null, false, -Infinity];
  if (remark?.style === "refused") remark = null;
  if (myTurn()) buzz();
  if (!before) heard = 0;
  if (!before) return pause([]);
  if (next.wish?.state === "done" && next.wish.revision === before.revision) {
    return pause(pauses.filter(({ deal }) => deal.number < next.deal.number));
  }
  write($("commentary"), commentary(before));
  const ended = next.over ? next.deal : next.deal.number > before.deal.number && next.previous;
  if (ended) pause([{ kind: "trick", deal: ended }, { kind: "result", deal: ended }]);
  else if (tricksIn(next.deal) > tricksIn(before.deal)) pause([{ kind: "trick", deal: next.deal }]);
  else if (myTurn()) stopLookingBack();
}

export function draw() {
  const { kind, deal } = pauses[0] ?? { kind: "play", deal: view.deal };
  const between = view.over || pauses.some(isResult); // The next hand waits for the last deal's result.
  fetchDeck();
  $("table").className = `screen ${kind === "play" && deal.bidding ? "bidding" : kind}`;
  $("table").dataset.revision = view.revision;
  drawHeading(view, deal);
  $("show-last").disabled = !lastPlayedDeal();
  $("show-last").setAttribute("aria-pressed", kind === "last");
  $("onward").hidden = !between;
  drawSeats(view, kind, deal);
  write($("prompt"), remark?.text ?? promptFor(kind, deal));
  $("prompt").className = remark?.style ?? (myTurn() && !between ? "yours" : "");
  $("prompt").classList.toggle("forced", kind === "play" && onlyCard() !== null);
  $("prompt").classList.toggle("lifted", lifted !== null && !deal.bidding);
  drawSum(deal);
  $("sum").hidden = remark !== null || kind === "last" || kind === "result";
  $("take-back").hidden = !view.mayTakeBack || between || kind === "last";
  $("hint").hidden = !myTurn() || between || kind === "last";
  $("hint").disabled = Boolean(view.hint && !view.hint.words);
  drawAdvice(kind === "play" && !view.pause && tricksIn(deal) === 0 && heard !== deal.number && deal.special);
  drawBids(kind === "play" && deal.bidding && myTurn());
  drawCalls(kind === "play" && lifted === JOKER ? view.legalCalls : [], hintedCall(), tapCall);
  drawHand(between ? [] : view.deal.blind && view.deal.bidding ? Array(view.deal.size).fill(null) : view.hand);
}

const myTurn = () => view.deal.turn === view.seat;
const isResult = ({ kind }) => kind === "result";
const lastPlayedDeal = () => (view.deal.last ? view.deal : view.previous);
const onlyCard = () => (view.legalCards.length === 1 && view.legalCards[0] !== JOKER ? view.legalCards[0] : null);
const hintedCall = () => (`${view.hint?.move}`.startsWith(JOKER) ? callIn(view.hint.move) : null);
const tricksIn = (deal) => sum(deal.taken);
const nameOf = (seat) => view.names[language][seat];
const bidName = (bid) => (bid ? `${bid}` : say("pass"));

/** The last trick stays until it is put away or play needs the table. A deal's result waits behind it. */
function lookBack() {
  const result = pauses.filter(isResult);
  pause([{ kind: "last", deal: result[0]?.deal ?? lastPlayedDeal() }, ...result]);
}

function pause(list) {
  pauses = list;
  clearTimeout(pauseTimer);
  if (lingering() && !lookingBack()) pauseTimer = setTimeout(() => pause(pauses.slice(1)), list[0].kind === "trick" ? TRICK_SHOWN : RESULT_SHOWN);
  queueMicrotask(redraw);
}

/** The whole deck, in its own order: a card shows at once when played, and no request tells what is in the hand. */
let fetched = [];
function fetchDeck() {
  const pack = view.pack.split(" ");
  if (fetched[0]?.getAttribute("src") === cardAddress(view.deck, pack[0])) return;
  fetched = [...pack, null].map((card) => cardPicture(view.deck, card));
}

/** The sum of the bids and, once all have bid, what it means. A deal without bids has its rule there. */
function drawSum(deal) {
  if (!deal.hasBids) return write($("sum"), say(`specials.${deal.special}.reminder`));
  const figures = say("bidsSoFar", { bids: sum(deal.bids), size: deal.size });
  if (deal.bidding) return write($("sum"), figures);
  const meaning = deal.meaningOfBids[language];
  fill($("sum"), [figures, meaning], () => [make("span", { class: "figures" }, figures), " ", make("span", { class: "meaning" }, meaning)]);
}

/** A hint, or else the rule of a special deal that has just come. It takes the heading's place, so it shows the trump. */
function drawAdvice(special) {
  const hint = advised && view.hint?.words?.[language];
  const rule = () => [make("b", {}, say(`specials.${special}.title`), "!"), " ", say(`specials.${special}.rule`)];
  $("advice").hidden = !hint && !special;
  if (hint || special) $("table").dataset.advice = hint ? "hint" : "rule";
  else delete $("table").dataset.advice;
  $("advice").className = !hint && special ? "rule" : "";
  fill($("advice"), [hint || special, view.deal.trump], () => [trumpSign(view.deal.trump), ...(hint ? [hint] : special ? rule() : [])]);
}

function promptFor(kind, deal) {
  if (kind === "result") return `${say("dealOver", { number: deal.number })}\n${view.sheet.settlesUp ? say("settling") : deal.blind ? say("doubled") : ""}`;
  if (kind === "last") return `${say("lastTrick")}\n${say("tapToReturn")}`;
  if (kind === "trick") return deal.last.winner === view.seat ? say("trickToYou") : say("trickTo", { name: nameOf(deal.last.winner) });
  if (lifted === JOKER) return say("askForCall");
  if (onlyCard()) return view.whyForced[language] || say("onlyCard");
  if (lifted !== null) return deal.bidding ? say("confirmBid", { bid: bidName(lifted) }) : say("confirmCard");
  if (!deal.bidding) return myTurn() ? say(deal.trick.leader === view.seat ? "yourLead" : "yourTurn") : say("playing", { name: nameOf(deal.turn) });
  return myTurn() ? say(deal.blind ? "yourBlindBid" : "yourBid") : say("bidding", { name: nameOf(deal.turn) });
}

/** The move just made, for a screen reader. */
function commentary(before) {
  const seat = before.deal.turn;
  const deal = view.deal.number === before.deal.number ? view.deal : view.previous;
  if (view.revision !== before.revision + 1 || seat === view.seat) return "";
  if (before.deal.bidding) return `${nameOf(seat)}: ${say("bidOf", { bid: deal.bids[seat] })}`;
  const { cards, call } = deal.trick.cards[seat] ? deal.trick : deal.last;
  return `${nameOf(seat)}: ${cardName(cards[seat] === JOKER ? JOKER + call : cards[seat])}`;
}

function drawBids(asked) {
  const bids = asked ? [...Array(view.deal.size + 1).keys()] : [];
  $("bids").dataset.count = bids.length;
  fill($("bids"), bids, () => bids.map((bid) => button({ "data-bid": bid, "aria-label": say(`tricks.${bid}`) }, bidName(bid), () => tapBid(bid))));
  bids.forEach((bid) => mark($("bids").children[bid], bid, view.legalBids.includes(bid)));
}

function drawHand(cards) {
  const hand = $("hand");
  hand.dataset.count = cards.length;
  fill(hand, [view.deck, cards], () => cards.map((card) => button({ "data-card": card ?? "" }, cardPicture(view.deck, card), () => tapCard(card))));
  cards.forEach((card, index) => {
    const legal = view.legalCards.includes(card);
    mark(hand.children[index], card, legal).classList.toggle("barred", !legal && view.legalCards.length > 0);
  });
}

function mark(choice, value, legal) {
  choice.setAttribute("aria-disabled", !legal); // Not `disabled`: touching it must still say why.
  choice.setAttribute("aria-pressed", lifted !== null && lifted === value);
  return choice;
}

export function askForHint() {
  if (view.hint?.words) advise();
  const answered = (view.hint?.move ?? null) !== null; // Words without a move say that the coach was away.
  if (!answered) send({ type: "hint", revision: view.revision });
}

/** The move is lifted, as if by a first tap. */
function advise() {
  lifted = hintedCall() ? JOKER : view.hint.move;
  advised = true;
  heard = view.deal.number;
  pause([]);
}

function tapBid(bid) {
  if (view.legalBids.includes(bid)) choose(bid, { type: "bid", tricks: bid });
  else refuse(say("hook", { size: view.deal.size }));
}

function tapCard(card) {
  if (performance.now() < deafUntil) return;
  if (view.deal.bidding) refuse(say("bidFirst"));
  else if (!myTurn()) refuse(say("notYourTurn"));
  else if (!view.legalCards.includes(card)) refuse(view.whyBarred[language]);
  else if (card === JOKER) liftJoker();
  else if (card === onlyCard()) playAtOnce(card);
  else choose(card, { type: "play", card });
}

function liftJoker() {
  if (lifted !== JOKER) guard(); // Its calls may come up under the finger.
  lift(JOKER);
}

function tapCall(call) {
  if (!guarded()) makeMove(JOKER, { type: "play", card: JOKER + call });
}

function playAtOnce(card) {
  deafUntil = guard();
  makeMove(card, { type: "play", card });
}

/** A first tap lifts a card or a bid, and a second makes the move. */
function choose(value, move) {
  if (lifted === value) makeMove(value, move);
  else lift(value);
}

const awaitingAnswer = () => performance.now() < sentAt + ANSWER_AWAITED;

function lift(value) {
  if (awaitingAnswer()) return;
  lifted = value;
  remark = null;
  pause([]);
}

function makeMove(value, move) {
  if (awaitingAnswer()) return;
  heard = view.deal.number; // Not at the first tap: the table moves when the rule goes, and the second would miss.
  lift(value);
  sentAt = performance.now();
  send({ ...move, revision: view.revision });
}

function refuse(why) {
  lifted = null;
  announce(why, "refused");
}

export function announce(text, style = "news") {
  remark = text ? { text, style } : null;
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => {
    remark = null;
    redraw();
  }, REMARK_SHOWN);
  redraw();
}
