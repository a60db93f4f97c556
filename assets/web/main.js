// Chooses what the page shows.
import * as back from "/back.js";
import { $, guard, guarded, language, memory, say, singleTap, switchLanguage, write } from "/common.js";
import * as line from "/line.js";
import { paint } from "/picture.js";
import { drawSheet, scrollToLatest, verdict } from "/sheet.js";
import * as table from "/table.js";
import * as takeBack from "/take-back.js";

let view = null;
let notice = { type: "connecting" }; // Why there is no view.
let opened = null; // "naming", "scores" or "hinting", over the table.
let nameHelp = "nameHelp";
let painted = ""; // What the picture of the final sheet was last painted from.

const seatOf = ({ game, seat }) => `${game} ${seat}`;

function hear(message) {
  if (message.type === "offline") {
    $("offline").hidden = !view;
    return;
  }
  $("offline").hidden = true;
  if (message.type === "view") {
    receiveView(message);
  } else if (message.type === "name") {
    if (message.refusal) nameHelp = message.refusal;
    else closeNaming();
  } else {
    view = null;
    opened = null;
    notice = message;
  }
  draw();
}

function receiveView(next) {
  // The name is asked for after a scan, and once for each seat of a game.
  if (next.scanned && !next.name && memory.get("asked") !== seatOf(next)) askName(next);
  if (next.over) opened = null;
  if (opened === "hinting" && (next.game !== view.game || next.revision !== view.revision)) opened = null;
  if (next.pause === "asking" && view?.pause !== "asking") table.buzz();
  view = next;
  table.receive(view);
  if (takeBack.receive(view)) {
    if (takeBack.mustAnswer() && view.wish.seat !== view.seat) table.buzz();
    table.announce(takeBack.outcome());
  }
}

function askName({ name }) {
  if (opened === "naming") return;
  opened = "naming";
  nameHelp = "nameHelp";
  $("name").value = name || (memory.get("name") ?? "");
}

function closeNaming() {
  memory.set("asked", seatOf(view));
  opened = null;
}

function backToTable() {
  opened = null;
}

function openSheet() {
  opened = "scores";
  write($("working"), say("touchCell"));
  queueMicrotask(() => scrollToLatest($("sheet"))); // Once it is drawn.
}

/** The browser's Back closes whatever lies over the game, and answers a question in the safest way. */
function closeOverlay() {
  if (view?.pause === "asking") return line.send({ type: "here" });
  if (view && takeBack.asked()) return takeBack.refuse();
  if (opened === "naming") closeNaming();
  opened = null;
  table.stopLookingBack();
}

// How each screen is drawn, by its id in index.html.
const screens = {
  notice() {
    write($("notice-title"), say(notice.type));
    write($("notice-help"), say(`${notice.type}Help`));
    $("play-here").hidden = notice.type !== "elsewhere";
  },
  offer() {
    const { seat, held } = notice;
    const names = notice.names[language];
    write($("offer-title"), say("areYou", { name: names[seat] }));
    write($("offer-help"), held === seat ? say("areYouHelp") : say("areYouInstead", { name: names[held] }));
  },
  asking() {},
  hinting() {},
  question: takeBack.draw,
  naming() {
    write($("name-help"), say(nameHelp));
    $("name").setAttribute("aria-invalid", nameHelp !== "nameHelp");
  },
  table: table.draw,
  scores() {
    const myTurn = view.deal.turn === view.seat;
    write($("scores-title"), say(myTurn ? "yourTurn" : "sheet"));
    $("scores-title").className = myTurn ? "yours" : "";
    drawSheet($("sheet"), view);
  },
  async ending() {
    write($("verdict"), verdict(view, view.seat));
    drawSheet($("final-sheet"), view);
    const wanted = JSON.stringify([view.game, language, view.names]);
    if (painted === wanted) return;
    painted = wanted;
    const picture = await paint(view);
    if (painted !== wanted) return;
    URL.revokeObjectURL($("picture").src);
    $("picture").src = URL.createObjectURL(picture);
    $("keep").href = $("picture").src;
    $("picture").alt = say("sheet");
  },
};

function screenToShow() {
  if (!view) return notice.type === "offer" ? "offer" : "notice";
  if (view.pause === "asking") return "asking";
  if (takeBack.asked()) return "question";
  return opened ?? (view.over && !table.lingering() ? "ending" : "table");
}

function draw() {
  const shown = screenToShow();
  $("paused").hidden = view?.pause !== "paused";
  for (const id of Object.keys(screens)) $(id).hidden = id !== shown;
  screens[shown]();
  back.follow(view !== null && (opened !== null || ["asking", "question"].includes(shown) || table.lookingBack()));
}

function translate() {
  document.documentElement.lang = language;
  document.title = say("title");
  for (const element of document.querySelectorAll("[data-say]")) write(element, say(element.dataset.say));
  for (const element of document.querySelectorAll("[data-label]")) element.setAttribute("aria-label", say(element.dataset.label));
  for (const element of document.querySelectorAll(".language")) write(element, language === "en" ? "РУС" : "ENG");
}

/** `focus` is where a keyboard or a screen reader goes on. */
function onTap(button, act, focus) {
  button.onclick = () => {
    act();
    draw();
    if (focus) $(focus).focus();
  };
}

for (const button of document.querySelectorAll(".language")) {
  onTap(button, () => {
    switchLanguage();
    translate();
  });
}
onTap($("show-sheet"), openSheet, "close-sheet");
onTap($("result-sheet"), () => {
  if (!guarded()) openSheet();
}, "close-sheet");
onTap($("close-sheet"), backToTable, "show-sheet");
onTap($("rename"), () => {
  if (!view.over) askName(view);
}, "name");
onTap($("name-skip"), closeNaming);
onTap($("hint"), () => {
  if (!view.ratingAtStake) return table.askForHint();
  opened = "hinting";
  guard();
}, "hint-no");
onTap($("hint-no"), singleTap(backToTable), "hint");
onTap($("hint-yes"), singleTap(() => {
  opened = null;
  table.askForHint();
}), "hint");
onTap($("play-here"), line.reconnect);
onTap($("offer-yes"), () => line.answerOffer(true));
onTap($("offer-no"), () => line.answerOffer(false));
onTap($("play-on"), () => line.send({ type: "here" }));
$("name-form").onsubmit = (event) => {
  event.preventDefault();
  memory.set("name", $("name").value);
  line.send({ type: "name", name: $("name").value });
};

translate();
table.start(draw);
takeBack.start();
back.start(closeOverlay, draw);
line.open(hear);
