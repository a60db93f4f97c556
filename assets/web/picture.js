// The finished sheet as a picture to keep. It is painted on the phone.
import { language, outcome, plain, say, seatsOf, signed, tally } from "/common.js";
import { legend } from "/sheet.js";

const SCALE = 2; // The picture has this many pixels for each one below.
const WIDTH = 540;
const MARGIN = 22;
const LEFT = 66; // Where the players' columns begin.
const TOP = 132; // Where the first deal's row begins.
const ROW = 33;
const CHART = 130; // The height of the chart of the totals.
const SIGN = 60; // The height of the café's name and logo.
const LOGO_WIDTH = 140;

const PAPER = "#fbf6e7";
const RULING = "#b9c8dc";
const INK = "#241e1a";
const BLUE = "#1c307a";
const RED = "#b01c24";
const GREEN = "#12663a";
const FAINT = "#665c4e";
const SHADES = { "no-trump": "#2882d21e", misere: "#dc3c4618", golden: "#ffc81e38" }; // As on the box's sheet.
// Each seat's line in the chart.
const PENS = [
  { colour: BLUE, dashes: [] },
  { colour: RED, dashes: [8, 5] },
  { colour: GREEN, dashes: [1, 5] },
  { colour: INK, dashes: [10, 5, 1, 5] },
];

export async function paint(view) {
  const faces = ["20px Hand", "bold 20px Title", "20px Text"];
  await Promise.all(faces.map((face) => document.fonts.load(face).catch(() => null)));
  const logo = view.logo ? await picture(`/cards/${view.deck}/logo`) : null;
  const head = logo || view.cafe ? SIGN + MARGIN : 0;
  const { sheet } = view;
  const foot = TOP + sheet.sizes.length * ROW;
  const height = foot + 96 + CHART + 46;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH * SCALE, height: (head + height) * SCALE });
  const pen = canvas.getContext("2d");
  pen.scale(SCALE, SCALE);
  Object.assign(pen, { fillStyle: PAPER, textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });
  pen.fillRect(0, 0, WIDTH, head + height);
  if (head) sign(pen, view.cafe ?? "", logo);
  pen.translate(0, head);
  text(pen, say("title"), WIDTH / 2, 38, "bold 30px Title, serif", INK);
  if (view.day) text(pen, inWords(view.day), WIDTH / 2, 69, "16px Text, sans-serif", FAINT);
  shade(pen, sheet.specials);
  grid(pen, sheet, foot);
  for (const seat of seatsOf(sheet)) column(pen, view, seat, foot);
  chart(pen, sheet, foot + 96);
  text(pen, legend(sheet), WIDTH / 2, height - 22, "14px Text, sans-serif", FAINT);
  return new Promise((done) => canvas.toBlob(done, "image/png"));
}

// The day is the box's, so the phone's time zone must not move it.
const inWords = (day) => new Date(day).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });
const columnWidth = (sheet) => (WIDTH - MARGIN - LEFT) / sheet.totals.length;
const hand = (size) => `600 ${size}px Hand, cursive`;

function text(pen, words, x, y, font, colour, room = WIDTH - 2 * MARGIN) {
  Object.assign(pen, { font, fillStyle: colour }).fillText(words, x, y, room);
}

function picture(src) {
  const image = Object.assign(new Image(), { src });
  return image.decode().then(() => image, () => null);
}

/** The café's logo and name, centred together above the sheet. */
function sign(pen, name, logo) {
  const widest = name ? LOGO_WIDTH : WIDTH / 2;
  const zoom = logo ? Math.min(SIGN / logo.height, widest / logo.width) : 0;
  const width = logo ? logo.width * zoom : 0;
  const height = logo ? logo.height * zoom : 0;
  const beside = width + (logo && name ? 14 : 0);
  const room = WIDTH - 2 * MARGIN - beside;
  const font = (size) => `bold ${size}px Title, serif`;
  const natural = Object.assign(pen, { font: font(28) }).measureText(name).width;
  const used = Math.min(natural, room);
  const middle = 14 + SIGN / 2;
  const left = (WIDTH - beside - used) / 2;
  if (logo) Object.assign(pen, { imageSmoothingQuality: "high" }).drawImage(logo, left, middle - height / 2, width, height);
  if (name) text(pen, name, left + beside + used / 2, middle, font(Math.max(14, (28 * used) / natural)), GREEN, room);
  stroke(pen, [[MARGIN, SIGN + MARGIN + 4], [WIDTH - MARGIN, SIGN + MARGIN + 4]], "#d9cfb4");
}

function stroke(pen, points, colour, width = 1, dashes = []) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width }).beginPath();
  pen.setLineDash(dashes);
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
  pen.setLineDash([]);
}

/** A band for each kind of special deal, with its name up the margin if there is room. */
function shade(pen, specials) {
  for (const special of new Set(specials.filter(Boolean))) {
    const top = TOP + specials.indexOf(special) * ROW;
    const height = specials.filter((other) => other === special).length * ROW;
    Object.assign(pen, { fillStyle: SHADES[special] }).fillRect(0, top, WIDTH, height);
    if (height === ROW) continue;
    pen.save();
    pen.translate(MARGIN / 2 + 3, top + height / 2);
    pen.rotate(-Math.PI / 2);
    text(pen, say(`specials.${special}.title`), 0, 0, "16px Text, sans-serif", INK, height - 6);
    pen.restore();
  }
}

/** The ruled lines, and each deal's number of cards in the margin. */
function grid(pen, sheet, foot) {
  const across = (y, colour, width) => stroke(pen, [[MARGIN, y], [WIDTH - MARGIN, y]], colour, width);
  sheet.sizes.forEach((size, index) => {
    const y = TOP + index * ROW;
    const blind = sheet.blind[index];
    across(y, RULING);
    if (blind) Object.assign(pen, { fillStyle: INK }).fillRect(MARGIN + 8, y + 4, LEFT - MARGIN - 16, ROW - 8);
    const special = sheet.specials[index];
    const alone = special && sheet.specials.indexOf(special) === sheet.specials.lastIndexOf(special);
    if (alone) text(pen, say(`specials.${special}.title`), LEFT / 2, y + ROW / 2 + 1, "14px Text, sans-serif", INK, LEFT - 6);
    else text(pen, `${size}`, (MARGIN + LEFT) / 2, y + ROW / 2 + 1, "18px Text, sans-serif", blind ? PAPER : FAINT);
  });
  for (const y of [TOP, foot]) across(y, FAINT, 1.5);
  for (const seat of seatsOf(sheet)) {
    const x = LEFT + seat * columnWidth(sheet);
    stroke(pen, [[x, TOP - 40], [x, foot + 74]], seat ? RULING : "#e0918f");
  }
}

function column(pen, view, seat, foot) {
  const { lines, totals, places, settlesUp } = view.sheet;
  const width = columnWidth(view.sheet);
  const x = LEFT + seat * width;
  const middle = x + width / 2;
  text(pen, view.names[language][seat], middle, TOP - 21, hand(30), BLUE, width - 12);
  lines.forEach((line, index) => {
    const y = TOP + (index + 0.5) * ROW + 1;
    const made = outcome(line.bids[seat], line.taken[seat]) === "made";
    text(pen, tally(line.bids[seat], line.taken[seat]), x + 25, y, hand(21), made ? GREEN : FAINT);
    if (settlesUp) text(pen, plain(line.relative[seat]), x + 68, y, hand(21), FAINT);
    text(pen, signed(line.absolute[seat]), x + width - 34, y, hand(26), line.absolute[seat] < 0 ? RED : BLUE);
  });
  text(pen, signed(totals[seat]), middle, foot + 33, hand(40), totals[seat] < 0 ? RED : BLUE);
  stroke(pen, [[middle - 24, foot + 70], [middle + 24, foot + 70]], PENS[seat].colour, 2.5, PENS[seat].dashes);
  if (places[seat] === 1) {
    Object.assign(pen, { strokeStyle: RED, lineWidth: 2 }).beginPath();
    pen.ellipse(middle + 3, foot + 33, Math.min(60, width / 2 - 4), 24, -0.08, 0.3, 2 * Math.PI + 0.15);
    pen.stroke();
  }
}

function chart(pen, sheet, top) {
  const races = seatsOf(sheet).map((seat) => sheet.lines.reduce((race, line) => [...race, race[race.length - 1] + line.absolute[seat]], [0]));
  const low = Math.min(-10, ...races.flat());
  const high = Math.max(10, ...races.flat());
  const at = (total, deals) => [MARGIN + (deals / sheet.lines.length) * (WIDTH - 2 * MARGIN), top + ((high - total) / (high - low)) * CHART];
  stroke(pen, [at(0, 0), at(0, sheet.lines.length)], RULING);
  races.forEach((race, seat) => stroke(pen, race.map(at), PENS[seat].colour, 2.5, PENS[seat].dashes));
}
