// What every part of the page uses: its memory, its words, and making elements. Text only ever goes in as text.
import words from "/words.js";

/** Values are kept for this tab, and also for the browser so that a later tab finds them. Storage may be forbidden or full. */
export const memory = {
  get(key) {
    try {
      return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      sessionStorage.setItem(key, JSON.stringify(value));
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The seat then lasts as long as the page does.
    }
  },
};

const wanted = [memory.get("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
export let language = wanted.find((code) => code in words) ?? "en";

export function switchLanguage() {
  language = language === "en" ? "ru" : "en";
  memory.set("language", language);
}

/** `key` may be a path, as in "trumpIs.H". */
export function say(key, values = {}) {
  const text = key.split(".").reduce((branch, part) => branch[part], words[language]);
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const $ = (id) => document.getElementById(id);

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Rebuilds an element only when `key` changes, so that the focus, animations and screen readers are not disturbed. */
export function fill(element, key, children) {
  const made = JSON.stringify([language, key]);
  if (element.made === made) return;
  element.made = made;
  element.textContent = "";
  element.append(...children());
}

export const write = (element, text) => fill(element, text, () => [text]);
export const signed = (points) => (points > 0 ? `+${points}` : `${points}`.replace("-", "−"));
export const plain = (points) => `${points}`.replace("-", "−");
export const tally = (bid, taken) => (bid === null ? `${taken}` : `${taken}/${bid}`);
export const sum = (counts) => counts.reduce((total, count) => total + count, 0);
export const seatsOf = (sheet) => [...sheet.totals.keys()];

export function outcome(bid, taken) {
  if (bid === null) return "";
  if (taken === bid) return "made";
  return taken > bid ? "over" : "under";
}

export const JOKER = "JO";

/** A joker's code may end in its call, as in "JO+H". */
export const callIn = (code) => code.slice(JOKER.length);

export function cardName(code) {
  if (!code) return say("faceDown");
  if (!code.startsWith(JOKER)) return say(`cards.${code[1]}`, { rank: say(`ranks.${code[0]}`) });
  return callIn(code) ? `${say("joker")}: ${say(`calls.${callIn(code)}`)}` : say("joker");
}

export const cardAddress = (deck, card) => `/cards/${deck}/${card ? `${language}/${card}` : "back"}`;
export const cardPicture = (deck, card) => make("img", { class: "card", src: cardAddress(deck, card), alt: cardName(card), draggable: false });
export const portraitPicture = (name) => make("img", { class: "portrait", src: `/portraits/${name}`, alt: "" });

/** One of the symbols at the top of index.html. */
export function icon(name) {
  const svg = document.querySelector(".icon").cloneNode(true);
  svg.dataset.icon = name;
  svg.firstChild.setAttribute("href", `#i-${name}`);
  return svg;
}

export function button(attributes, content, tap) {
  const element = make("button", attributes, content);
  element.onclick = tap;
  return element;
}

const GUARD = 500; // Milliseconds. A tap this soon after a change was meant for what was there before.
let guardedUntil = -Infinity;

/** Starts the short time in which `guarded` is true, and returns when it will end. */
export function guard() {
  guardedUntil = performance.now() + GUARD;
  return guardedUntil;
}

export const guarded = () => performance.now() < guardedUntil;

/** Returns a handler that calls `act`, except for the second half of a double tap. */
export function singleTap(act) {
  return () => {
    if (guarded()) return;
    guard();
    act();
  };
}
