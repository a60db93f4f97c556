"""One guest's phone: a browser context with a touchscreen."""

from pathlib import Path

from tests.browser.box import PATIENCE, eventually, program

PICTURES = Path(__file__).parents[2] / "build/browser"
ANSWER_AWAITED = 4000  # Milliseconds after which the page gives up a connection that has not answered.
OFFLINE = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# The two smallest, those that guests met, and both sides of each size at which the layout changes.
SIZES = [
    (320, 400), (320, 454), (320, 481), (320, 640), (390, 720), (559, 400), (768, 1024),
    (560, 250), (780, 280), (560, 321), (560, 481), (1280, 250), (1280, 720),
]  # fmt: skip
_NOTE_PAINTED_WORDS = """
  const paint = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (words, ...place) {
    (window.painted ??= []).push(words);
    paint.call(this, words, ...place);
  };"""
_COUNT_BUZZES = "navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1)"
_FAULTS = """() => {
  const faults = [], page = document.documentElement;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.offsetWidth > 1);
  const named = (element) => element.id || element.className || element.outerHTML.slice(0, 60);
  if (page.scrollWidth > page.clientWidth) faults.push("scrolls sideways");
  if (shown("#table").length && page.scrollHeight > page.clientHeight) faults.push("the table scrolls");
  for (const control of shown("button, a, input")) {
    if (Math.min(control.offsetWidth, control.offsetHeight) < 48) faults.push(`under 48 px: ${named(control)}`);
    if (!(control.ariaLabel || control.innerText || control.querySelector("img")?.alt || control.labels?.length))
      faults.push(`no label: ${named(control)}`);
  }
  for (const text of shown("h1, p, .plate, .chit, td, button:not([data-card])")) {
    if (text.scrollWidth > text.clientWidth + 2 && !text.matches(".unseen *")) faults.push(`overflows: ${named(text)}`);
    if (/undefined|NaN|null|[{}]/.test(text.textContent)) faults.push(`unfinished words: ${text.textContent}`);
  }
  for (const part of shown("#table button, .plate, .slot, .tag, #prompt, #sum, #advice, #deal, #turned")) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    if (left < 0 || top < 0 || right > page.clientWidth + 0.5 || bottom > page.clientHeight + 0.5)
      faults.push(`off the screen: ${named(part)}`);
    const spots = [[left + 8, top + 8], [right - 8, bottom - 8], [(left + right) / 2, (top + bottom) / 2]];
    const above = spots.map((spot) => document.elementFromPoint(...spot));
    const mayCover = "#offline, .first, [aria-pressed=true]";
    if (above.some((other) => !part.contains(other) && !other?.matches(mayCover)))
      faults.push(`covered: ${named(part)}`);
  }
  for (const picture of shown("img[src]"))
    if (picture.complete && !picture.naturalWidth) faults.push(`broken: ${picture.src}`);
  return faults;
}"""


def launch(playwright):
    PICTURES.mkdir(parents=True, exist_ok=True)
    return playwright.chromium.launch(executable_path=program("chromium"), args=OFFLINE)


class Phone:
    def __init__(self, browser, name, size, locale, pictures):
        self.name, self._pictures = name, pictures
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            viewport=viewport, locale=locale, has_touch=True, is_mobile=True, device_scale_factor=2,
            reduced_motion="reduce",
        )  # fmt: skip
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(_COUNT_BUZZES)
        self.context.add_init_script(_NOTE_PAINTED_WORDS)
        self.context.clock.install()
        self.requests, self.errors, self._seen = [], [], set()
        self.context.on("request", lambda request: self.requests.append(request.url))
        self._fetched = set()
        self.context.on("requestfinished", lambda request: self._fetched.add(request.url.rpartition("/")[2]))
        self.context.on("console", self._note)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.page = self.context.new_page()

    def _note(self, message):
        if message.type == "error" and "net::ERR_" not in message.text:  # Those come while the box is off.
            self.errors.append(message.text)

    def see(self, selector):
        self.page.wait_for_selector(selector)

    def text(self, selector):
        return self.page.inner_text(selector)

    def reach(self, revision):
        self.page.wait_for_selector(f'#table[data-revision="{revision}"]', state="attached")

    def wait_for_the_pack(self, pack):
        wanted = {*map(str, pack), "back"}
        # Playwright delivers its events only while it is being called.
        eventually(lambda: self.page.title() and wanted <= self._fetched, "the whole pack")

    def hand(self):
        return self.page.eval_on_selector_all("#hand button", "cards => cards.map((card) => card.dataset.card)")

    def tap(self, selector):
        self.page.tap(selector, force=True)  # A barred card counts as disabled, and is touched all the same.

    def stop_the_clock(self):
        now = self.page.evaluate("Date.now()") // 1000
        self.context.clock.set_fixed_time(now)  # Or that time would have passed before the clock could stop at it.
        self.context.clock.pause_at(now)

    def let_the_guard_pass(self):
        """A tap that comes sooner is taken for half of a double tap."""
        self.context.clock.run_for(600)

    def catch_up(self):
        """Tap past a finished trick and a deal's result."""
        while self.page.is_visible("#table.trick, #table.result"):
            self.page.dispatch_event("#seats", "click")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def faults(self):
        return self.page.evaluate(_FAULTS)

    def photograph(self, moment):
        self.page.screenshot(path=self._pictures / f"{moment}-{self.name}.png")

    def check(self, moment=""):
        """The page fits and is labelled. The first time at each named moment, it is photographed."""
        if moment and moment not in self._seen:
            self._seen.add(moment)
            self.photograph(moment)
        assert self.faults() == [], f"{self.name}, {moment}"

    def join(self, url, name=None):
        self.page.goto(url)
        self.see("#offer:visible, #naming:visible")
        if self.page.is_visible("#offer"):
            self.tap("#offer-yes")
        self.see("#naming")
        if name:
            self.page.fill("#name", name)
        self.check("name")
        self.tap("#name-save" if name else "#name-skip")
        self.see("#table")
