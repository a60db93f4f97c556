// The score sheet as a table.
import { $, fill, language, make, outcome, plain, say, seatsOf, signed, sum, tally, write } from "/common.js";
import { fittedName } from "/name.js";

export const legend = (sheet) => say(sheet.settlesUp ? "legend" : "plainLegend");

export function drawSheet(table, view) {
  const { sheet } = view;
  const names = view.names[language];
  table.classList.toggle("plain", !sheet.settlesUp);
  fill(table, [names, sheet], () => [
    make("caption", {}, legend(sheet)),
    make("thead", {}, make("tr", {}, make("th", { scope: "col" }, make("span", { class: "unseen" }, say("cardsColumn"))),
      ...names.map((name) => make("th", { scope: "col" }, fittedName(name))))),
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
function heading({ specials, totals }, index) {
  const special = specials[index];
  if (!special || special === specials[index - 1]) return [];
  return [make("tr", { "data-special": special }, make("th", { colspan: totals.length + 1 }, say(`specials.${special}.reminder`)))];
}

function row(sheet, size, index) {
  const blind = sheet.blind[index];
  const label = `${say("cardsColumn")}: ${size}${blind ? `, ${say("blind")}` : ""}`;
  return make("tr", {}, make("th", { scope: "row", class: blind ? "blind" : "", "aria-label": label }, `${size}`),
    ...seatsOf(sheet).map((seat) => (sheet.lines[index] ? cell(sheet, index, seat) : make("td"))));
}

function cell(sheet, index, seat) {
  const line = sheet.lines[index];
  const bid = line.bids[seat];
  const taken = line.taken[seat];
  const points = line.absolute[seat];
  const element = make("td", { class: outcome(bid, taken) },
    make("small", {}, tally(bid, taken)), " ", sheet.settlesUp ? make("span", {}, plain(line.relative[seat])) : "", " ",
    make("b", { class: points < 0 ? "loss" : "" }, signed(points)));
  const tricks = bid === null ? say(`tricks.${taken}`) : `${say("takenOfInFull", { taken, bid })} (${say(outcome(bid, taken))})`;
  element.onclick = () => write($("working"), `${tricks}\n${sheet.settlesUp ? settlingUp(line, seat) : addingUp(sheet, index, seat)}`);
  return element;
}

const term = (points) => (points < 0 ? `(${plain(points)})` : `${points}`);

function settlingUp(line, seat) {
  const others = line.relative.filter((_, other) => other !== seat).map(term).join(" + ");
  return `2 × ${term(line.relative[seat])} − (${others}) = ${signed(line.absolute[seat])}`;
}

/** On the traditional sheet a deal's points are added to the score as they are. */
function addingUp(sheet, index, seat) {
  const before = sum(sheet.lines.slice(0, index).map((line) => line.absolute[seat]));
  const points = sheet.lines[index].absolute[seat];
  const score = say("score", { points: `${plain(before)} + ${term(points)} = ${plain(before + points)}` });
  return sheet.blind[index] ? `${say("doubled")}\n${score}` : score;
}

export function verdict(view, me) {
  const winners = seatsOf(view.sheet).filter((seat) => view.sheet.places[seat] === 1);
  const names = winners.map((seat) => view.names[language][seat]).join(", ");
  if (winners.length > 1) return say("winners", { names });
  return winners.includes(me) ? say("youWin") : say("winner", { name: names });
}
