// The score sheet as a table.
import { $, SEATS, fill, language, make, outcome, plain, say, signed, tally, write } from "/common.js";

export function drawSheet(table, view) {
  const { sheet } = view;
  const names = view.names[language];
  fill(table, [names, sheet], () => [
    make("caption", {}, say("legend")),
    make("thead", {}, make("tr", {}, make("th", { scope: "col" }, make("span", { class: "unseen" }, say("cardsColumn"))),
      ...names.map((name) => make("th", { scope: "col" }, make("bdi", {}, name))))),
    make("tbody", {}, ...sheet.sizes.flatMap((size, index) => [...heading(sheet, index), row(sheet, size, index)])),
    make("tfoot", {}, make("tr", {}, make("th", { scope: "row", "aria-label": say("total") }, "="),
      ...sheet.totals.map((total) => make("td", { class: total < 0 ? "loss" : "" }, signed(total))))),
  ]);
}

export function scrollToLatest(table) {
  const paper = table.parentNode;
  const latest = [...table.querySelectorAll("tbody b")].pop()?.closest("tr");
  paper.scrollTop = latest ? latest.offsetTop + (latest.offsetHeight - paper.clientHeight) / 2 : 0;
}

/** Each kind of special deal comes under its rule. */
function heading({ specials }, index) {
  const special = specials[index];
  if (!special || special === specials[index - 1]) return [];
  return [make("tr", { "data-special": special }, make("th", { colspan: SEATS.length + 1 }, say(`specials.${special}.reminder`)))];
}

function row(sheet, size, index) {
  const blind = index + 1 === sheet.blind;
  const label = `${say("cardsColumn")}: ${size}${blind ? `, ${say("blind")}` : ""}`;
  const line = sheet.lines[index];
  return make("tr", {}, make("th", { scope: "row", class: blind ? "blind" : "", "aria-label": label }, `${size}`),
    ...SEATS.map((seat) => (line ? cell(line, seat) : make("td"))));
}

function cell(line, seat) {
  const [bid, taken, points] = [line.bids[seat], line.taken[seat], line.absolute[seat]];
  const element = make("td", { class: outcome(bid, taken) },
    make("small", {}, tally(bid, taken)), " ", make("span", {}, plain(line.relative[seat])), " ",
    make("b", { class: points < 0 ? "loss" : "" }, signed(points)));
  element.onclick = () => write($("working"), working(line, seat));
  return element;
}

function working(line, seat) {
  const [bid, taken] = [line.bids[seat], line.taken[seat]];
  const term = (points) => (points < 0 ? `(${plain(points)})` : `${points}`);
  const others = line.relative.filter((_, other) => other !== seat).map(term).join(" + ");
  const sum = `2 × ${term(line.relative[seat])} − (${others}) = ${signed(line.absolute[seat])}`;
  const tricks = bid === null ? say(`tricks.${taken}`) : `${say("takenOfInFull", { taken, bid })} (${say(outcome(bid, taken))})`;
  return `${tricks}\n${sum}`;
}

export function verdict(view, me) {
  const winners = SEATS.filter((seat) => view.sheet.places[seat] === 1);
  const names = winners.map((seat) => view.names[language][seat]).join(", ");
  return winners.length > 1 ? say("winners", { names }) : say(winners[0] === me ? "youWin" : "winner", { names });
}
