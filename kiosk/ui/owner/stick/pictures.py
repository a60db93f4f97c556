"""The screens that bring the owner's pictures in from a stick, and remove them again."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from itertools import count
from pathlib import Path

from pygame import Surface

from kiosk.config.looks import BUILT_IN
from kiosk.config.places import brought_pictures
from kiosk.game import Card
from kiosk.i18n import N_, _
from kiosk.pictures import brought, owner
from kiosk.pictures.brought import LoosePhoto, OnAStick, UsablePicture
from kiosk.pictures.owner import PictureProblem, PictureSource
from kiosk.pictures.surfaces import Size
from kiosk.ui.art import Art
from kiosk.ui.kit.geometry import Area
from kiosk.ui.kit.page import Page
from kiosk.ui.kit.pager import FOOT, ListRow, PagedList
from kiosk.ui.kit.theme import BODY, GLASS, HEADING
from kiosk.ui.kit.widgets import button, header
from kiosk.ui.owner.base import OwnerConfirm, OwnerScreen
from kiosk.ui.owner.stick.screen import PREVIEW, ROWS, Button, Row, StickScreen, draw_hint, draw_row
from kiosk.ui.owner.stick.work import WaitDialog, say_it_failed, shortened
from kiosk.ui.screen import Host, Screen

_KINDS = {"table": N_("A table"), "back": N_("A card back"), "deck": N_("A deck"), "logo": N_("The café's logo")}
LARGE_PREVIEW = (456, 384)
_PHOTO = Area(16, 62, 480, 408)
_USES = Area(512, 150, 272, 246)
_SMALL_CARD = (47, 68)


def in_pixels(size: tuple[float, float], page: Page) -> Size:
    return page.pixels(size[0]), page.pixels(size[1])


def title_of(kind: str, id: str) -> str:
    return _(_KINDS[kind]) if kind == "logo" else f"{_(_KINDS[kind])}: {shortened(id)}"


class StickPictures(StickScreen[OnAStick]):
    """The list of the pictures on the sticks, each with its preview or the reason why it cannot be used."""

    title = N_("Pictures from a stick")
    nothing = N_("There are no pictures on this stick")
    advice = N_(
        "Copy your photos onto the stick, and choose here what each is for. "
        "A whole deck goes in a folder of its own, inside pictures/decks."
    )

    def __init__(self, host: Host) -> None:
        size = in_pixels(PREVIEW, host.page)
        super().__init__(host, lambda stick: brought.pictures_on(stick, size, lambda: self in host.screens))
        self._brought: set[tuple[Path, ...]] = set()  # The files of each picture that has been brought in.

    def rows(self) -> list[Row]:
        return [self._row(item) for item in self._items()]

    def buttons(self) -> list[Button]:
        sources = [item.source for item in self._items() if isinstance(item, UsablePicture)]
        sources = [source for source in sources if source.files not in self._brought]
        label = _("Bring in: {count}").format(count=len(sources))
        take = Button("take", label, partial(_bring, self.host, sources, self._on_brought, self.host.push))
        return [take] if sources else []

    def _items(self) -> Iterator[OnAStick]:
        """Go through what is on the sticks. A picture for which the box has no room comes as a problem."""
        taken = {kind: set(self.parts.art.owners(kind)) for kind in _KINDS}
        for item in self.stick.items:
            if isinstance(item, UsablePicture):
                ids = taken[item.source.kind]
                if len(ids | {item.source.id}) > owner.MOST_OF_A_KIND:
                    yield PictureProblem(owner.TOO_MANY, item.source.label)
                    continue
                ids.add(item.source.id)
            yield item

    def _row(self, item: OnAStick) -> Row:
        if isinstance(item, PictureProblem):
            return Row("warning", "", _message(item))
        if isinstance(item, LoosePhoto):
            words = _("Brought in.") if (item.file,) in self._brought else _("Touch it to see it, and choose its use.")
            return Row("eye", shortened(item.label), words, partial(self._open, item))
        source = item.source
        words = _("Ready to be brought in.")
        if source.files in self._brought:
            words = _("Brought in.")
        elif source.id in self.parts.art.owners(source.kind):
            words = _("It will take the place of the one on the box.")
        return Row("", title_of(source.kind, source.id), words, preview=item.preview)

    def _open(self, photo: LoosePhoto) -> None:
        self.host.push(_Opening(self.host, photo, self._on_brought))

    def _on_brought(self, source: PictureSource) -> None:
        self._brought.add(source.files)


def _message(problem: PictureProblem) -> str:
    return problem._replace(name=shortened(problem.name)).message()


def _tell(host: Host, problem: PictureProblem) -> None:
    say_it_failed(host, partial(_message, problem))


class _Opening(WaitDialog):
    """The dialog that waits while a photo is tried out, before the owner chooses its use."""

    remark = N_("Checking the picture…")

    def __init__(self, host: Host, photo: LoosePhoto, on_brought: Callable[[PictureSource], None]) -> None:
        super().__init__(host)
        self._photo = photo
        self._on_brought = on_brought
        size = in_pixels(LARGE_PREVIEW, host.page)
        # It is tried as a logo, because a logo is not cropped and so the preview shows the whole photo.
        as_logo = partial(PictureSource.of, "logo", "logo", photo.label, (photo.file,))
        self.job = self.parts.machine.in_background(lambda: brought.try_out(as_logo(), size))

    def succeeded(self) -> None:
        if isinstance(outcome := self.job.result(), PictureProblem):
            _tell(self.host, outcome)
        else:
            self.host.replace(ChoosingUse(self.host, outcome, self._on_brought))

    def failed(self, error: BaseException) -> None:
        _tell(self.host, PictureProblem(owner.UNREADABLE, self._photo.label))


class ChoosingUse(OwnerScreen):
    """The screen that shows a photo, and asks whether it is a table, a card back or the logo."""

    def __init__(self, host: Host, photo: UsablePicture, on_brought: Callable[[PictureSource], None]) -> None:
        super().__init__(host)
        self._photo = photo
        self._on_brought = on_brought

    def draw_page(self, page: Page) -> None:
        header(page, _("Pictures from a stick"), self.back, default=True)
        page.panel(_PHOTO, GLASS)
        page.picture(self._photo.preview, _PHOTO.centre)
        page.text(_("What is it for?"), _USES._replace(y=90, h=44), HEADING)
        uses = {"table": "palette", "back": "cards", "logo": "star"}
        for (kind, icon), box in zip(uses.items(), _USES.rows(len(uses), 12), strict=True):
            button(page, f"as-{kind}", box, _(_KINDS[kind]), partial(self._use_as, kind), icon=icon)
        if self.parts.art.owners("logo"):
            page.text(_("A new logo takes the old one's place."), _USES._replace(y=406, h=60), BODY.but(size=18))

    def _use_as(self, kind: str) -> None:
        source = self._photo.source
        if kind != "logo":
            owners = self.parts.art.owners(kind)
            if len(owners) >= owner.MOST_OF_A_KIND:
                _tell(self.host, PictureProblem(owner.TOO_MANY, source.label))
                return
            source = source._replace(kind=kind, id=_unused_id(source.files[0], (*owners, *BUILT_IN[kind])))
        _bring(self.host, [source], self._on_brought, self.host.replace)


def _unused_id(file: Path, taken: Sequence[str]) -> str:
    """Return a name for the picture that is not taken: two cameras may give their photos the same names."""
    stem = owner.printable(file.stem)[:60]
    if stem not in taken:
        return stem
    return next(f"{stem} {number}" for number in count(2) if f"{stem} {number}" not in taken)


def _bring(
    host: Host,
    sources: Sequence[PictureSource],
    on_brought: Callable[[PictureSource], None],
    show: Callable[[Screen], None],
) -> None:
    """Bring pictures in, asking first if one on the box would be replaced."""

    def start() -> None:
        show(_Bringing(host, sources, on_brought))

    def body() -> str:
        return _("Pictures on the box that will be lost: {count}.").format(count=len(replacing))

    if replacing := [source for source in sources if source.id in host.parts.art.owners(source.kind)]:
        title = N_("Replace what is on the box?")
        host.push(OwnerConfirm(host, title, body, N_("Replace"), start, for_good=True))
    else:
        start()


class _Bringing(WaitDialog):
    """The dialog that waits while pictures are copied to the box. It calls `on_brought` for each that arrives."""

    def __init__(
        self, host: Host, sources: Sequence[PictureSource], on_brought: Callable[[PictureSource], None]
    ) -> None:
        super().__init__(host)
        self._sources = sources
        self._on_brought = on_brought
        self._done: list[PictureSource] = []
        self.job = self.parts.machine.in_background(partial(self._bring, self.parts.art, self.parts.store.folder))

    def _bring(self, art: Art, data: Path | None) -> list[PictureProblem]:
        """Copy and convert the pictures one at a time, so that the free space is measured rightly for each."""
        problems = []
        for source in self._sources:
            problem = brought.bring(source, brought_pictures(data)) if data else None
            art.look_again()
            art.wait()
            if problem or source.id not in art.owners(source.kind):
                problems.append(problem or PictureProblem(owner.NOT_CONVERTED, source.label))
            else:
                self._done.append(source)
        return problems

    def progress(self) -> str:
        return _("Pictures brought in: {count} of {all}").format(count=len(self._done), all=len(self._sources))

    def succeeded(self) -> None:
        for source in self._done:
            self._on_brought(source)
        problems: list[PictureProblem] = self.job.result()
        title = N_("Not everything was brought in") if problems else N_("Brought in")

        def body() -> str:
            if problems:
                return _message(problems[0])
            to_choose = any(source.kind != "logo" for source in self._done)
            where = _("Guests will find them under “Cards and table”.") if to_choose else _("The logo is in use.")
            return "\n".join((self.progress(), where, _("You can take the stick out.")))

        self.tell(title, body)

    def failed(self, error: BaseException) -> None:
        _tell(self.host, PictureProblem(owner.NOT_CONVERTED, self._sources[len(self._done)].label))


class BroughtPictures(OwnerScreen):
    """The list of the pictures that came from a stick, in which a touch removes one."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._list = PagedList(ROWS, FOOT.inset(264, 0))
        self.pictures: list[tuple[str, str]] = []
        self._listing: Future[list[tuple[str, str]]] | None = self.parts.machine.in_background(self._read)

    def update(self) -> None:
        if self._listing and self._listing.done():
            if self._listing.exception():
                self.host.toast(_("That did not work"))
            else:
                self.pictures = self._listing.result()
            self._listing = None
            self.host.guard()
        super().update()

    def draw_page(self, page: Page) -> None:
        header(page, _("Remove pictures"), self.back, default=True)
        self._list.draw(page, self.pictures, self._draw_picture)
        if not (self._listing or self.pictures):
            words = _("Pictures that you bring in from a stick will be listed here.")
            draw_hint(page, Row("palette", _("There is nothing to remove"), words))

    def _draw_picture(self, page: Page, listed: ListRow[tuple[str, str]]) -> None:
        kind, id = listed.item
        preview = self._preview(page, kind, id)
        icon = "" if preview else "warning"
        row = Row(icon, title_of(kind, id), _("Touch it to remove it."), partial(self._ask, kind, id), preview, "trash")
        draw_row(page, f"remove-{kind}-{id}", listed.box, row)

    def _preview(self, page: Page, kind: str, id: str) -> Surface | None:
        art = self.parts.art
        wide = in_pixels(PREVIEW, page)
        card = in_pixels(_SMALL_CARD, page)
        if id not in art.owners(kind):
            return None
        if kind == "deck":
            return art.face(id, "en", Card.parse("QH"), card)
        if kind == "back":
            return art.back(id, card)
        return art.table(id, wide) if kind == "table" else art.logo(wide)

    def _read(self, without: tuple[str, str] | None = None) -> list[tuple[str, str]]:
        """Remove the picture `without`, if one is given, and return the kind and id of each that is left."""
        if (data := self.parts.store.folder) is None:
            return []
        if without:
            brought.remove(*without, brought_pictures(data))
            self.parts.art.look_again()
        return brought.listed(brought_pictures(data))

    def _ask(self, kind: str, id: str) -> None:
        def remove() -> None:
            self._listing = self.parts.machine.in_background(partial(self._read, (kind, id)))

        title = N_("Remove this picture?")
        body = partial(title_of, kind, id)
        self.ask(title, body, N_("Remove"), remove, for_good=True)
