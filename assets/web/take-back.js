// Taking a move back: the button, the question that it may raise, and how that ended.
import { $, cardName, guard, language, say, singleTap, write } from "/common.js";
import { send } from "/line.js";

let view = null;

const nameOf = (seat) => view.names[language][seat];
const stageOf = (wish) => wish && `${wish.seat} ${wish.revision} ${wish.state}`;
const answer = (agrees) => send({ type: "answer", agrees, asker: view.wish.seat, revision: view.wish.revision });

export const asked = () => view.wish?.state === "open";
export const mustAnswer = () => asked() && view.wish.waiting.includes(view.seat);

/** Says no, or withdraws the guest's own wish. */
export const refuse = () => answer(false);

export function start() {
  $("take-back").onclick = singleTap(() => send({ type: "takeBack", revision: view.revision }));
  $("question-yes").onclick = singleTap(() => answer(true));
  $("question-no").onclick = singleTap(refuse);
}

/** Returns true if the question has just come up, or just been settled. */
export function receive(next) {
  const changed = view?.game === next.game && Boolean(next.wish) && stageOf(next.wish) !== stageOf(view.wish);
  view = next;
  if (changed && asked()) guard();
  return changed;
}

/** Says what became of the wish. Whoever decided that is told nothing. */
export function outcome() {
  const { state, seat, refusedBy } = view.wish;
  if (state === "done") return seat === view.seat ? "" : say("takenBack", { name: nameOf(seat) });
  return state === "refused" && ![seat, view.seat].includes(refusedBy) ? say("takeBackRefused", { name: nameOf(refusedBy) }) : "";
}

export function draw() {
  const mine = view.wish.seat === view.seat;
  write($("question-title"), title(view.wish, mine));
  write($("question-move"), moveName(view.wish));
  write($("question-no"), say(mustAnswer() ? "no" : "cancel"));
  write($("question-yes"), say(mine ? "takeBack" : "allow"));
  $("question-yes").hidden = !mustAnswer();
}

function title({ seat, waiting }, mine) {
  if (!mustAnswer()) return say("awaitingAnswer", { names: waiting.map(nameOf).join(", ") });
  return mine ? say("takeYoursBack") : say("asksToTakeBack", { name: nameOf(seat) });
}

function moveName({ bid, card }) {
  if (card) return cardName(card);
  return bid ? say("bidOf", { bid }) : say("pass");
}
