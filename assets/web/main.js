// Chooses what the page shows.
import * as back from "/back.js";
import { $, language, memory, say, switchLanguage, write } from "/common.js";
import * as line from "/line.js";
import { paint } from "/picture.js";
import { drawSheet, verdict } from "/sheet.js";
import * as table from "/table.js";

let view = null;
let notice = "connecting"; // Why there is no view.
let opened = null; // "naming" or "scores", over the table.
let nameHelp = "nameHelp";
let painted = "";

function hear(message) {
  if (message.type === "offline") {
    $("offline").hidden = !view;
    return;
  }
  $("offline").hidden = true;
  if (message.type === "view") {
    // The name is asked for once a game, and not again after a reload.
    if (!message.over && !message.name && memory.get("asked") !== message.game) askName(message);
    if (message.over) opened = null;
    view = message;
    table.receive(view);
  } else if (message.type === "name") {
    if (message.refusal) nameHelp = message.refusal;
    else closeNaming();
  } else {
    [view, notice, opened] = [null, message.type, null];
  }
  draw();
}

function askName({ name }) {
  if (opened === "naming") return;
  [opened, nameHelp] = ["naming", "nameHelp"];
  $("name").value = name || (memory.get("name") ?? "");
}

function closeNaming() {
  memory.set("asked", view.game);
  opened = null;
}

function closeOverlay() {
  if (opened === "naming") closeNaming();
  opened = null;
  table.stopLookingBack();
}

const screens = {
  notice() {
    write($("notice-title"), say(notice));
    write($("notice-help"), say(`${notice}Help`));
    $("play-here").hidden = notice !== "elsewhere";
  },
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
    const wanted = `${view.game} ${language}`;
    if (painted === wanted) return;
    painted = wanted;
    const picture = await paint(view);
    if (painted !== wanted) return;
    URL.revokeObjectURL($("picture").src);
    $("picture").src = $("keep").href = URL.createObjectURL(picture);
    $("picture").alt = say("sheet");
  },
};

function draw() {
  const shown = !view ? "notice" : (opened ?? (view.over && !table.lingering() ? "ending" : "table"));
  for (const id of Object.keys(screens)) $(id).hidden = id !== shown;
  screens[shown]();
  back.follow(view !== null && (opened !== null || table.lookingBack()));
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
onTap($("show-sheet"), () => {
  opened = "scores";
  write($("working"), say("touchCell"));
}, "close-sheet");
onTap($("close-sheet"), () => (opened = null), "show-sheet");
onTap($("rename"), () => view.over || askName(view), "name");
onTap($("name-skip"), closeNaming);
onTap($("play-here"), line.reconnect);
$("name-form").onsubmit = (event) => {
  event.preventDefault();
  memory.set("name", $("name").value);
  line.send({ type: "name", name: $("name").value });
};

translate();
table.start(draw);
back.start(closeOverlay, draw);
line.open(hear);
