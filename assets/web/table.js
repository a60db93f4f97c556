// The table: three seats, the trick, the bids and the hand.
import { $, SEATS, cardName, fill, language, make, outcome, say, signed, write } from "/common.js";
import { send } from "/line.js";

const TRICK_SHOWN = 1700;
const RESULT_SHOWN = 5000;
const REMARK_SHOWN = 2500;
const ANSWER_AWAITED = 1500;
const DECK = [..."CDHS"].flatMap((suit) => [..."9TJQKA"].map((rank) => rank + suit));

let view = null;
let pauses = []; // What lingers before the table as it stands: {kind: "trick" | "last" | "result", deal}.
let pauseTimer = 0;
let lifted = null; // A card or a bid, after its first tap.
let remark = null; // {text, style}, in the prompt's place for a moment.
let remarkTimer = 0;
let advised = false; // The hint is on show.
let heard = 0; // The special deal whose rule has been put away.
let sentAt = -Infinity;
let redraw = null;

const seats = SEATS.map(() => {
  const [plate, slot] = [make("div", { class: "plate" }), make("div", { class: "slot" })];
  const item = make("li", {}, plate, slot);
  $("seats").append(item);
  return { item, plate, slot };
});

export const lingering = () => pauses.length > 0;
export const lookingBack = () => pauses[0]?.kind === "last";
export const stopLookingBack = () => lookingBack() && pause(pauses.slice(1));

export function start(changed) {
  redraw = changed;
  $("seats").onclick = $("prompt").parentNode.onclick = $("next").onclick = () => lingering() && pause(pauses.slice(1));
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
  write($("deal"), say("deal", { number: deal.number, deals: view.sheet.sizes.length }));
  drawTerms(deal);
  $("show-last").disabled = !lastPlayedDeal();
  $("show-last").setAttribute("aria-pressed", kind === "last");
  $("next").hidden = !between;
  // Clockwise from the left, with the guest in the middle: the neighbour who plays next sits on their left.
  [1, 0, 2].forEach((step, place) => drawSeat(seats[place], (view.seat + step) % SEATS.length, kind, deal));
  write($("prompt"), remark?.text ?? promptFor(kind, deal));
  $("prompt").className = remark?.style ?? (myTurn() && !between ? "yours" : "");
  write($("sum"), deal.hasBids ? say("bidsSoFar", { bids: sum(deal.bids), size: deal.size }) : say(`specials.${deal.special}.reminder`));
  $("sum").hidden = remark !== null || kind === "last" || kind === "result";
  $("take-back").hidden = !view.mayTakeBack || between || kind === "last";
  $("hint").hidden = !myTurn() || between || kind === "last";
  $("hint").disabled = Boolean(view.hint && !view.hint.words);
  drawAdvice(kind === "play" && !view.pause && tricksIn(deal) === 0 && heard !== deal.number && deal.special);
  drawBids(kind === "play" && deal.bidding && myTurn());
  drawHand(between ? [] : view.deal.blind && view.deal.bidding ? Array(view.deal.size).fill(null) : view.hand);
}

const myTurn = () => view.deal.turn === view.seat;
const isResult = ({ kind }) => kind === "result";
const lastPlayedDeal = () => (view.deal.last ? view.deal : view.previous);
const sum = (counts) => counts.reduce((total, count) => total + count, 0);
const tricksIn = (deal) => sum(deal.taken);
const nameOf = (seat) => view.names[language][seat];
const bidName = (bid) => (bid ? `${bid}` : say("pass"));
const cardAddress = (card) => `/cards/${view.deck}/${card ? `${language}/${card}` : "back"}`;
const cardPicture = (card) => make("img", { class: "card", src: cardAddress(card), alt: cardName(card), draggable: false });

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
  if (fetched[0]?.getAttribute("src") !== cardAddress(DECK[0])) fetched = [...DECK, null].map(cardPicture);
}

function drawTerms({ trump, blind, special }) {
  const kind = special ? say(`specials.${special}.title`).toLowerCase() : blind ? say("blind") : "";
  $("table").dataset.special = special ?? "";
  $("trump").setAttribute("aria-label", say(trump ? "trumpIs" : `specials.${special}.reminder`));
  $("trump").querySelector("use").setAttribute("href", trump ? "#i-trump" : "#i-no-trump");
  write($("trump-word"), trump ? say("trump") : "");
  write($("kind"), trump && kind ? ` · ${kind}` : kind);
}

/** A hint, or else the rule of a special deal that has just come. */
function drawAdvice(special) {
  const hint = advised && view.hint?.words?.[language];
  const rule = () => [make("b", {}, say(`specials.${special}.title`), "!"), " ", say(`specials.${special}.rule`)];
  $("advice").hidden = !hint && !special;
  if (hint || special) $("table").dataset.advice = hint ? "hint" : "rule";
  else delete $("table").dataset.advice;
  $("advice").className = !hint && special ? "rule" : "";
  fill($("advice"), hint || special, () => (hint ? [hint] : special ? rule() : []));
}

function drawSeat({ item, plate, slot }, seat, kind, deal) {
  const [bid, taken, mine] = [deal.bids[seat], deal.taken[seat], seat === view.seat];
  const trick = kind === "play" ? deal.trick : deal.last;
  const toPlay = deal.size - tricksIn(deal);
  const line = view.sheet.lines[deal.number - 1];
  const total = view.sheet.totals[seat] - (kind === "trick" && line ? line.absolute[seat] : 0);
  item.classList.toggle("mine", mine);
  item.classList.toggle("winner", kind !== "result" && trick.winner === seat);
  item.setAttribute("aria-current", kind === "play" && deal.turn === seat);
  fill(plate, [seat, nameOf(seat), view.portraits[seat], bid, taken, total, deal.first, deal.bidding, toPlay, deal.special], () => [
    make("img", { class: "portrait", src: `/portraits/${view.portraits[seat]}`, alt: "" }),
    make("b", { class: "name" }, make("bdi", {}, nameOf(seat)), make("span", { class: "unseen" }, mine ? ` (${say("you")})` : "")),
    deal.bidding && deal.first === seat ? make("span", { class: "first", role: "img", "aria-label": say("first") }, "1") : "",
    !deal.hasBids ? spoken("tricks", say("taken", { taken }), say(`tricks.${taken}`))
      : bid === null ? spoken("tricks", "…", "")
      : deal.bidding ? spoken("tricks", bid ? say("bidOf", { bid }) : say("pass"), say("bidOf", { bid }))
      : spoken(`tricks ${outcome(bid, taken)}`, say("takenOf", { taken, bid }), say("takenOfInFull", { taken, bid })),
    spoken("score", signed(total), say("score", { score: signed(total) })),
    make("span", { class: "places", "aria-hidden": true }, ...places(bid, taken, toPlay, deal.tricksCost)),
  ]);
  if (kind === "result") {
    const [how, earned, gain] = [outcome(bid, taken), line.relative[seat], line.absolute[seat]];
    const settled = gain ? say(`${mine ? "youSettle" : "settles"}.${gain > 0 ? "gain" : "loss"}`, { points: Math.abs(gain) }) : say("even");
    fill(slot, [kind, deal.number], () => [
      make("div", { class: `chit ${how}` }, make("span", {}, bid === null ? say(`tricks.${taken}`) : say(how)), " ",
        make("b", { class: earned < 0 ? "loss" : "" }, signed(earned)), " ", make("span", { class: "settled" }, settled)),
    ]);
  } else {
    const card = trick.cards[seat];
    const led = seat === trick.leader;
    fill(slot, card && [cardAddress(card), led], () => (card ? [cardPicture(card), led ? make("span", { class: "led" }, say("led")) : ""] : []));
  }
}

/** A bid as places that won tricks fill, in the box's own signs: shapes tell over from under, and colour only agrees. */
function places(bid, taken, toPlay, costly) {
  if (bid === null) return Array.from({ length: taken }, () => make("i", { class: costly ? "over costly" : "made" }));
  if (bid === 0 && taken === 0) return [make("span", { class: "made pass" }, say("pass"))];
  return Array.from({ length: Math.max(bid, taken) }, (_, index) => {
    const won = index >= bid ? "over" : taken === bid ? "made" : "won";
    return make("i", { class: index < taken ? won : index < taken + toPlay ? "empty" : "short" });
  });
}

function spoken(style, shown, inFull) {
  return make("span", { class: style }, make("span", { "aria-hidden": true }, shown), make("span", { class: "unseen" }, inFull));
}

function promptFor(kind, deal) {
  if (kind === "result") return `${say("dealOver", { number: deal.number })}\n${say("settling")}`;
  if (kind === "last") return `${say("lastTrick")}\n${say("tapToReturn")}`;
  if (kind === "trick") return deal.last.winner === view.seat ? say("trickToYou") : say("trickTo", { name: nameOf(deal.last.winner) });
  if (lifted !== null) return deal.bidding ? say("confirmBid", { bid: bidName(lifted) }) : say("confirmCard");
  if (!deal.bidding) return myTurn() ? say(deal.trick.leader === view.seat ? "yourLead" : "yourTurn") : say("playing", { name: nameOf(deal.turn) });
  return myTurn() ? say(deal.blind ? "yourBlindBid" : "yourBid") : say("bidding", { name: nameOf(deal.turn) });
}

/** The move just made, for a screen reader. */
function commentary(before) {
  const seat = before.deal.turn;
  const deal = view.deal.number === before.deal.number ? view.deal : view.previous;
  if (view.revision !== before.revision + 1 || seat === view.seat) return "";
  const move = before.deal.bidding ? say("bidOf", { bid: deal.bids[seat] }) : cardName(deal.trick.cards[seat] ?? deal.last.cards[seat]);
  return `${nameOf(seat)}: ${move}`;
}

function drawBids(asked) {
  const bids = asked ? [...Array(view.deal.size + 1).keys()] : [];
  $("bids").dataset.count = bids.length;
  fill($("bids"), bids, () => bids.map((bid) => choice({ "data-bid": bid, "aria-label": say(`tricks.${bid}`) }, bidName(bid), () => tapBid(bid))));
  bids.forEach((bid) => mark($("bids").children[bid], bid, view.legalBids.includes(bid)));
}

function drawHand(cards) {
  const hand = $("hand");
  hand.dataset.count = cards.length;
  fill(hand, cards.map(cardAddress), () => cards.map((card) => choice({ "data-card": card ?? "" }, cardPicture(card), () => tapCard(card))));
  cards.forEach((card, index) => {
    const legal = view.legalCards.includes(card);
    mark(hand.children[index], card, legal).classList.toggle("barred", !legal && view.legalCards.length > 0);
  });
}

function choice(attributes, content, tap) {
  const button = make("button", attributes, content);
  button.onclick = tap;
  return button;
}

function mark(button, value, legal) {
  button.setAttribute("aria-disabled", !legal); // Not `disabled`: touching it must still say why.
  button.setAttribute("aria-pressed", lifted !== null && lifted === value);
  return button;
}

export function askForHint() {
  if (view.hint?.words) advise();
  const answered = (view.hint?.move ?? null) !== null; // Words without a move say that the coach was away.
  if (!answered) send({ type: "hint", revision: view.revision });
}

/** The move is lifted, as if by a first tap. */
function advise() {
  [lifted, advised, heard] = [view.hint.move, true, view.deal.number];
  pause([]);
}

function tapBid(bid) {
  if (view.legalBids.includes(bid)) choose(bid, { type: "bid", tricks: bid });
  else refuse(say("hook", { size: view.deal.size }));
}

function tapCard(card) {
  const { bidding, trick } = view.deal;
  const led = trick.cards[trick.leader]?.[1];
  if (view.legalCards.includes(card)) choose(card, { type: "play", card });
  else if (bidding) refuse(say("bidFirst"));
  else if (!myTurn()) refuse(say("notYourTurn"));
  else refuse(say(`${view.legalCards[0][1] === led ? "follow" : "mustTrump"}.${led}`));
}

function choose(value, move) {
  if (performance.now() < sentAt + ANSWER_AWAITED) return;
  if (lifted === value) {
    sentAt = performance.now();
    send({ ...move, revision: view.revision });
    heard = view.deal.number; // Not at the first tap: the table moves when the rule goes, and the second would miss.
  }
  lifted = value;
  remark = null;
  pause([]);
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
