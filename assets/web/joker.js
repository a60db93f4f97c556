// The joker's calls, which are offered while it is lifted. A touch on one plays it.
import { $, button, fill, icon, make, say } from "/common.js";

/** `calls` are codes such as "+" and "-H", and none are shown if there are none. `hinted` is one of them, or null. */
export function drawCalls(calls, hinted, choose) {
  const leads = calls.some(suitOf);
  if (calls.length) $("table").dataset.calling = leads ? "lead" : "follow";
  else delete $("table").dataset.calling;

  function choice(call) {
    const words = say(`calls.${call}`);
    const element = button({ "data-call": call, "aria-label": words }, leads ? icon(suitOf(call)) : words, () => choose(call));
    if (call === hinted) element.append(make("span", { class: "hinted" }, icon("star")));
    return element;
  }
  const row = (sign) => make("div", {}, make("p", {}, say(`leadAs.${sign}`)), ...calls.filter((call) => call[0] === sign).map(choice));
  fill($("calls"), [calls, hinted], () => (leads ? [row("+"), row("-")] : calls.map(choice)));
}

const suitOf = (call) => call[1];
