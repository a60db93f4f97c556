// The table's heading: the deal's number, its kind, its trump and the card that was turned for it.
import { $, cardName, cardPicture, fill, icon, language, make, portraitPicture, say, write } from "/common.js";

export function drawHeading(view, deal) {
  const { trump, blind, special } = deal;
  let kind = blind ? say("blind") : "";
  if (special) kind = say(`specials.${special}.title`).toLowerCase();
  const words = kind || say(trump ? "trump" : "noTrump").toLowerCase();
  $("table").dataset.special = special ?? "";
  write($("deal"), say("deal", { number: deal.number, deals: view.sheet.sizes.length }));
  fill($("terms"), [deal.trumpIcon, words], () => [trumpSign(deal), make("span", { class: kind ? "kind" : "" }, words)]);
  drawTurned(view, deal);
}

export const trumpSign = ({ trump, trumpIcon }) =>
  make("span", { class: "trump", role: "img", "aria-label": say(trump ? `trumpIs.${trump}` : "noTrump") }, icon(trumpIcon));

/** When the whole pack is dealt, the turned card stays in the dealer's hand, and bears their portrait. */
function drawTurned(view, { turned, turnedHolder }) {
  $("turned").hidden = !turned;
  if (!turned) return;
  const holder = view.portraits[turnedHolder];
  const values = { card: cardName(turned), name: view.names[language][turnedHolder] };
  $("turned").setAttribute("aria-label", say(holder ? "turnedAndHeld" : "turned", values));
  fill($("turned"), [view.deck, turned, holder], () => [make("span", {}, cardPicture(view.deck, turned)), holder ? portraitPicture(holder) : ""]);
}
