// The seats: each has a name plate, and a slot for its card in the trick or for what it earned in the deal.
import { $, JOKER, cardAddress, cardPicture, fill, icon, language, make, outcome, portraitPicture, say, signed, sum, tally } from "/common.js";
import { fittedName } from "/name.js";

const STARS = 8; // They fly out of a made bid.

/** `kind` is what the table shows of the deal: "play", "trick", "last" or "result". */
export function drawSeats(view, kind, deal) {
  const count = deal.bids.length;
  $("table").dataset.seats = count;
  fill($("seats"), count, () => deal.bids.map(() => make("li", {}, make("div", { class: "plate" }), make("div", { class: "slot" }))));
  // The guest is in the middle, and the neighbour who plays next sits on their left.
  const placeOf = (seat) => (view.seat + Math.floor(count / 2) - seat + count) % count;
  for (const seat of deal.bids.keys()) {
    const item = $("seats").children[placeOf(seat)];
    const trick = kind === "play" ? deal.trick : deal.last;
    const [plate, slot] = item.children;
    item.classList.toggle("mine", seat === view.seat);
    item.classList.toggle("winner", kind !== "result" && trick.winner === seat);
    item.setAttribute("aria-current", kind === "play" && deal.turn === seat);
    drawPlate(plate, view, seat, kind, deal);
    if (kind === "result") fill(slot, [kind, deal.number], () => [chit(view, seat, deal)]);
    else drawPlayedCard(slot, view.deck, seat, trick);
  }
  const payments = kind === "result" && view.sheet.settlesUp ? deal.payments : [];
  const across = (seat) => `${(100 * (placeOf(seat) + 0.5)) / count}%`;
  fill($("coins"), payments, () => payments.map(({ payer, payee, points }) => coin(points, across(payer), across(payee))));
}

/** A coin flies along the plates, between two places that are given as shares of the table's width. */
function coin(points, from, to) {
  const element = make("b", {}, `${points}`);
  element.style.setProperty("--from", from);
  element.style.setProperty("--to", to);
  return element;
}

function drawPlate(plate, view, seat, kind, deal) {
  const name = view.names[language][seat];
  const face = deal.faces[kind === "last" ? "trick" : kind][seat];
  const bid = deal.bids[seat];
  const taken = deal.taken[seat];
  const toPlay = deal.size - sum(deal.taken);
  const line = view.sheet.lines[deal.number - 1];
  const total = view.sheet.totals[seat] - (kind === "trick" && line ? line.absolute[seat] : 0);
  fill(plate, [seat, view.seat, name, face, bid, taken, total, deal.first, deal.bidding, toPlay, deal.special], () => [
    portraitPicture(face),
    make("b", { class: "name" }, fittedName(name), make("span", { class: "unseen" }, seat === view.seat ? ` (${say("you")})` : "")),
    deal.bidding && deal.first === seat ? make("span", { class: "first", role: "img", "aria-label": say("first") }, "1") : "",
    tricks(deal, bid, taken),
    spoken("score", signed(total), say("score", { points: signed(total) })),
    make("span", { class: "places", "aria-hidden": true }, ...places(bid, taken, toPlay, deal.tricksCost)),
  ]);
}

function tricks(deal, bid, taken) {
  if (!deal.hasBids) return spoken("tricks", `${taken}`, say(`tricks.${taken}`));
  if (bid === null) return spoken("tricks", "…", "");
  if (deal.bidding) return spoken("tricks", bid ? say("bidOf", { bid }) : say("pass"), say("bidOf", { bid }));
  return spoken(`tricks ${outcome(bid, taken)}`, tally(bid, taken), say("takenOfInFull", { taken, bid }));
}

/** A bid is a row of places, which won tricks fill. As on the box, shapes tell over from under without colour. */
function places(bid, taken, toPlay, costly) {
  if (bid === null) return Array.from({ length: taken }, () => make("i", { class: costly ? "over costly" : "made" }));
  if (bid === 0 && taken === 0) return [make("span", { class: "made pass" }, say("pass"))];
  return Array.from({ length: Math.max(bid, taken) }, (_, index) => make("i", { class: placeStyle(index, bid, taken, toPlay) }));
}

function placeStyle(index, bid, taken, toPlay) {
  if (index >= bid) return "over";
  if (index < taken) return taken === bid ? "made" : "won";
  return index < taken + toPlay ? "empty" : "short"; // A short place can no longer be filled.
}

/** Makes a short text for the eye, with a full one for a screen reader. */
function spoken(style, shown, inFull) {
  return make("span", { class: style }, make("span", { "aria-hidden": true }, shown), make("span", { class: "unseen" }, inFull));
}

/** The tag under a card says that it was led, or how the joker was called. A call that names a suit is a lead. */
function drawPlayedCard(slot, deck, seat, trick) {
  const card = trick.cards[seat];
  const led = seat === trick.leader;
  const call = card === JOKER ? trick.call : null;
  fill(slot, card && [cardAddress(deck, card), led, call], () => {
    if (!card) return [];
    const tag = make("span", { class: "tag" }, say(call ? `calls.${call}` : "led"));
    tag.classList.toggle("led", led);
    if (call) tag.dataset.call = call;
    return [cardPicture(deck, card), led || call ? tag : ""];
  });
}

/** A slip of paper with what a seat earned in a deal, and what it gets or pays when the seats settle up. */
function chit(view, seat, deal) {
  const line = view.sheet.lines[deal.number - 1];
  const bid = line.bids[seat];
  const taken = line.taken[seat];
  const earned = line.relative[seat];
  const how = outcome(bid, taken);
  return make("div", { class: `chit ${how}` },
    make("span", {}, bid === null ? say(`tricks.${taken}`) : say(`verdicts.${how}`, { count: Math.abs(taken - bid) })), " ",
    make("b", { class: earned < 0 ? "loss" : "" }, signed(earned)), " ",
    view.sheet.settlesUp ? make("span", { class: "settled" }, settlement(line.absolute[seat], seat === view.seat)) : "",
    how === "made" ? stars() : "");
}

function settlement(gain, mine) {
  if (gain === 0) return say("even");
  return say(`${mine ? "youSettle" : "settles"}.${gain > 0 ? "gain" : "loss"}`, { points: Math.abs(gain) });
}

function stars() {
  const flying = Array.from({ length: STARS }, (_, index) => {
    const star = icon("star");
    star.style.setProperty("--angle", `${index / STARS}turn`);
    return star;
  });
  return make("span", { class: "stars", "aria-hidden": true }, icon("star"), ...flying);
}
