"""Taking the totals out of a volume's head, where format 1 kept them."""

from kiosk.storage.disk.lines import FORMAT, MALFORMED, Data, StoredLine, line_of
from kiosk.storage.journal.state import JournalState


def without_totals(lines: tuple[StoredLine, ...]) -> tuple[StoredLine, ...]:
    """A volume's lines, with the head as format 2 writes it."""
    if lines and lines[0].kind == "head" and '"boards":' in lines[0].text:
        try:
            head = _skimmed(lines[0])
            if head["format"] == 1 or (head["format"] == FORMAT and head["count"] and "boards" in head):
                return (line_of("head", JournalState.from_head(head).head(totals=False), lines[0].number), *lines[1:])
        except MALFORMED:
            pass
    return lines


def _skimmed(head: StoredLine) -> Data:
    """A released head can have megabytes of totals, and the drawing thread would stand still while they were parsed."""
    start, end = head.text.find(',"boards":{'), head.text.find('},"renamed":{')
    if 0 < start < end and head.text.startswith('{"format":1,"count":') and head.text[20] != "0":
        return head._replace(text=head.text[:start] + head.text[end + 1 :]).data
    return head.data
