// The table: what it shows at each moment, its prompt, and the guest's bids and cards.
import { $, JOKER, button, callIn, cardAddress, cardName, cardPicture, fill, guard, guarded, language, make, say, sum, write } from "/common.js";
import { drawHeading, trumpSign } from "/heading.js";
import { drawCalls } from "/joker.js";
import { send } from "/line.js";
import { drawSeats } from "/seats.js";

// Milliseconds.
const TRICK_SHOWN = 1700;
const RESULT_SHOWN = 4000;
const REMARK_SHOWN = 2500;
const ANSWER_AWAITED = 1500;

let view = null;
let pauses = []; // What is shown, in turn, before the table as it stands: {kind: "trick" | "last" | "result", deal}.
let pauseTimer = 0;
let lifted = null; // A card or a bid, after its first tap.
let remark = null; // {text, style}, in the prompt's place for a moment.
let remarkTimer = 0;
let advised = false; // The hint is on show.
let ruleClosedIn = 0; // The number of the special deal whose rule has been put away.
let sentAt = -Infinity;
let deafUntil = -Infinity; // After a card that took one tap, the hand ignores a second from habit.
let fetched = []; // The pictures of the whole deck.
let redraw = null;

export const lingering = () => pauses.length > 0;
export const lookingBack = () => pauses[0]?.kind === "last";

export function stopLookingBack() {
  if (lookingBack()) moveOn();
}

export function start(changed) {
  redraw = changed;
  $("seats").onclick = moveOn;
  $("prompt").parentNode.onclick = moveOn;
  $("next").onclick = () => {
    if (!guarded()) moveOn(); // It takes the place of the last card, so a double tap on that would press it.
  };
  $("advice").onclick = () => {
    advised = false;
    ruleClosedIn = view.deal.number;
    redraw();
  };
  for (const id of ["show-last", "show-final"]) $(id).onclick = () => (lookingBack() ? moveOn() : lookBack());
}

export function buzz() {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([70, 60, 70]);
}

export function receive(next) {
  const before = view?.game === next.game ? view : null;
  view = next;
  if (before?.revision === next.revision) {
    if (next.hint?.words && next.hint.words.en !== before.hint?.words?.en) advise();
    return;
  }
  lifted = null;
  advised = false;
  sentAt = -Infinity;
  if (remark?.style === "refused") remark = null;
  if (myTurn()) buzz();
  if (!before) {
    ruleClosedIn = 0;
    pause([]);
  } else if (next.wish?.state === "done" && next.wish.revision === before.revision) {
    pause(pauses.filter(({ deal }) => deal.number < next.deal.number)); // A trick that was taken back is not shown.
  } else {
    followMove(before);
  }
}

/** A trick that has just been taken stays for a moment, and then so does the result of a deal that it ended. */
function followMove(before) {
  write($("commentary"), commentary(before));
  const ended = view.over ? view.deal : view.deal.number > before.deal.number && view.previous;
  if (ended) pause([{ kind: "trick", deal: ended }, { kind: "result", deal: ended }]);
  else if (tricksIn(view.deal) > tricksIn(before.deal)) pause([{ kind: "trick", deal: view.deal }]);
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
  drawAdvice(kind === "play" && !view.pause && tricksIn(deal) === 0 && ruleClosedIn !== deal.number && deal.special);
  drawBids(kind === "play" && deal.bidding && myTurn());
  drawCalls(kind === "play" && lifted === JOKER ? view.legalCalls : [], hintedCall(), tapCall);
  drawHand(between ? [] : cardsInHand());
}

const myTurn = () => view.deal.turn === view.seat;
const isResult = ({ kind }) => kind === "result";
const lastPlayedDeal = () => (view.deal.last ? view.deal : view.previous);
const onlyCard = () => (view.legalCards.length === 1 && view.legalCards[0] !== JOKER ? view.legalCards[0] : null);
const hintedCall = () => (`${view.hint?.move}`.startsWith(JOKER) ? callIn(view.hint.move) : null);
const cardsInHand = () => (view.deal.blind && view.deal.bidding ? Array(view.deal.size).fill(null) : view.hand);
const tricksIn = (deal) => sum(deal.taken);
const nameOf = (seat) => view.names[language][seat];
const bidName = (bid) => (bid ? `${bid}` : say("pass"));

/** The last trick stays until it is put away or play needs the table. A deal's result waits behind it. */
function lookBack() {
  const result = pauses.filter(isResult);
  pause([{ kind: "last", deal: result[0]?.deal ?? lastPlayedDeal() }, ...result]);
}

function moveOn() {
  if (lingering()) pause(pauses.slice(1));
}

function pause(list) {
  pauses = list;
  clearTimeout(pauseTimer);
  if (lingering() && !lookingBack()) pauseTimer = setTimeout(moveOn, list[0].kind === "trick" ? TRICK_SHOWN : RESULT_SHOWN);
  queueMicrotask(redraw);
}

/** Fetches the whole deck in its own order, so a card shows at once when played, and no request betrays the hand. */
function fetchDeck() {
  const pack = view.pack.split(" ");
  if (fetched[0]?.getAttribute("src") === cardAddress(view.deck, pack[0])) return;
  fetched = [...pack, null].map((card) => cardPicture(view.deck, card));
}

/** The sum of the bids and, once all have bid, what it means. A deal without bids has its rule there. */
function drawSum(deal) {
  if (!deal.hasBids) return write($("sum"), say(`specials.${deal.special}.reminder`));
  const figures = say("bidsSoFar", { bids: sum(deal.bids), count: deal.size });
  if (deal.bidding) return write($("sum"), figures);
  const meaning = deal.meaningOfBids[language];
  fill($("sum"), [figures, meaning], () => [make("span", { class: "figures" }, figures), " ", make("span", { class: "meaning" }, meaning)]);
}

/** A hint, or else the rule of a special deal that has just come. It takes the heading's place, so it shows the trump. */
function drawAdvice(special) {
  const hint = advised && view.hint?.words?.[language];
  $("advice").hidden = !hint && !special;
  if ($("advice").hidden) {
    delete $("table").dataset.advice;
    fill($("advice"), null, () => []);
    return;
  }
  const words = hint ? [hint] : [make("b", {}, say(`specials.${special}.title`), "!"), " ", say(`specials.${special}.rule`)];
  $("table").dataset.advice = hint ? "hint" : "rule";
  $("advice").className = $("table").dataset.advice;
  fill($("advice"), [hint || special, view.deal.trumpIcon], () => [trumpSign(view.deal), ...words]);
}

function promptFor(kind, deal) {
  if (kind === "result") return `${say("dealOver", { number: deal.number })}\n${scoringNote(deal)}`;
  if (kind === "last") return `${say("lastTrick")}\n${say("tapToReturn")}`;
  if (kind === "trick") return deal.last.winner === view.seat ? say("trickToYou") : say("trickTo", { name: nameOf(deal.last.winner) });
  if (lifted === JOKER) return say("askForCall");
  if (onlyCard()) return view.whyForced[language] || say("onlyCard");
  if (lifted !== null) return deal.bidding ? say("confirmBid", { tricks: lifted }) : say("confirmCard");
  if (!myTurn()) return say(deal.bidding ? "bidding" : "playing", { name: nameOf(deal.turn) });
  if (deal.bidding) return say(deal.blind ? "yourBlindBid" : "yourBid");
  return say(deal.trick.leader === view.seat ? "yourLead" : "yourTurn");
}

function scoringNote(deal) {
  if (view.sheet.settlesUp) return say("settling");
  return deal.blind ? say("doubled") : "";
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

/** Shows the hint, and lifts its move as a first tap would. */
function advise() {
  lifted = hintedCall() ? JOKER : view.hint.move;
  advised = true;
  ruleClosedIn = view.deal.number;
  pause([]);
}

function tapBid(bid) {
  if (view.legalBids.includes(bid)) choose(bid, { type: "bid", tricks: bid });
  else refuse(say("hook", { tricks: view.deal.size }));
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
  ruleClosedIn = view.deal.number; // Not at the first tap: the cards move when the rule goes, so the second would miss.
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
