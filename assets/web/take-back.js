// Taking a move back: the button, the question that it may raise, and how that ended.
import { $, cardName, guard, language, say, unguarded, write } from "/common.js";
import { send } from "/line.js";

let view = null;

const nameOf = (seat) => view.names[language][seat];
const answer = (agrees) => send({ type: "answer", agrees, asker: view.wish.seat, revision: view.wish.revision });

export const asked = () => view.wish?.state === "open";
export const mustAnswer = () => asked() && view.wish.waiting.includes(view.seat);

/** Says no, or withdraws the guest's own wish. */
export const refuse = () => answer(false);

export function start() {
  $("take-back").onclick = unguarded(() => send({ type: "takeBack", revision: view.revision }));
  $("question-yes").onclick = unguarded(() => answer(true));
  $("question-no").onclick = unguarded(refuse);
}

/** True if the question has just come up, or just been settled. */
export function receive(next) {
  const [before, now] = [view, next].map((one) => one?.wish && `${one.wish.seat} ${one.wish.revision} ${one.wish.state}`);
  const changed = view?.game === next.game && Boolean(now) && now !== before;
  view = next;
  if (changed && asked()) guard();
  return changed;
}

/** What became of it; nothing for whoever decided that. */
export function outcome() {
  const { state, seat, refusedBy } = view.wish;
  if (state === "done") return seat === view.seat ? "" : say("takenBack", { name: nameOf(seat) });
  return state === "refused" && ![seat, view.seat].includes(refusedBy) ? say("takeBackRefused", { name: nameOf(refusedBy) }) : "";
}

export function draw() {
  const { seat, bid, card, waiting } = view.wish;
  const [mine, deciding] = [seat === view.seat, mustAnswer()];
  const title = !deciding ? say("awaitingAnswer", { names: waiting.map(nameOf).join(", ") })
    : mine ? say("takeYoursBack") : say("asksToTakeBack", { name: nameOf(seat) });
  write($("question-title"), title);
  write($("question-move"), card ? cardName(card) : bid ? say("bidOf", { bid }) : say("pass"));
  write($("question-no"), say(deciding ? "no" : "cancel"));
  write($("question-yes"), say(mine ? "takeBack" : "allow"));
  $("question-yes").hidden = !deciding;
}
