"""Check the screen, touch, buttons, sound and storage, and say how to mend what is wrong. Status 1 if anything is."""

import argparse
import json
import logging
import os
import stat
from pathlib import Path

from kiosk import config
from kiosk.cli.common import add_config_option, add_data_option
from kiosk.cli.saved import CURE_FOR_MISSING, how_many, looks_mistyped
from kiosk.config.places import SERVICE_DATA
from kiosk.hardware.card import find_updater
from kiosk.hardware.findings import Finding
from kiosk.hardware.machine import Machine
from kiosk.hardware.start import import_pygame
from kiosk.session import troubles
from kiosk.session.settings import overridden
from kiosk.storage import Missing
from kiosk.storage.archive import Inspection, inspect
from kiosk.storage.disk.files import Disk


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_option(parser)
    add_data_option(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: argparse.Namespace) -> int:
    import_pygame()
    from kiosk.hardware.checkup import checkup

    loaded = config.load(options.config, options.data_dir)
    folder = config.data_folder(options.data_dir)
    in_force = overridden(loaded, folder)
    loaded = loaded._replace(config=in_force.config, remarks=(in_force.remark,))
    logging.disable()  # The devices would log the very findings that are printed below.
    try:
        findings = checkup(loaded.config, Machine())
    finally:
        logging.disable(logging.NOTSET)
    stored = inspect(folder, _AsTheService() if folder == SERVICE_DATA else None)
    findings += _other_findings(loaded, stored, options)
    all_ok = all(finding.ok for finding in findings)
    if options.json:
        checks = [finding._replace(device=finding.device.lower())._asdict() for finding in findings]
        print(json.dumps({"ok": all_ok, "checks": checks, "storage": _figures(stored)}, indent=2))
    else:
        for finding in findings:
            print(f"{'ok' if finding.ok else 'MEND':6}{finding.device:11}{finding.found}")
            if finding.cure:
                print(f"{'':17}{finding.cure}")
    return 0 if all_ok else 1


def _other_findings(loaded: config.Loaded, stored: Inspection, options: argparse.Namespace) -> list[Finding]:
    """Return the check-up's findings that are not about a device, with more detail on the storage."""
    # With --config or --data-dir, the running game may be using other files, so its report is left out.
    report = "" if options.config or options.data_dir else Machine().read(f"run/updown/{troubles.REPORT}")
    facts = troubles.facts_from_outside(loaded, stored, find_updater(), report, config.data_folder(options.data_dir))
    findings = [Finding(fault.subject, False, fault.words) for fault in troubles.faults(facts)]
    storage = _storage(stored, named=options.data_dir is not None)
    if findings and findings[0].device == storage.device:
        findings[0] = findings[0]._replace(found=f"{findings[0].found} {storage.found}", cure=storage.cure)
    else:
        findings.insert(0, storage)
    if not loaded.mistakes:
        source = f"Read from {loaded.path}." if loaded.path else "No config.yaml; the defaults."
        findings.append(Finding("Settings", True, " ".join((source, *loaded.remarks)).strip()))
    return findings


class _AsTheService(Disk):
    """The disk as the service sees it: its folder must be writable by the service, not by whoever is asking."""

    def writable(self, path: Path) -> bool:
        return bool(path.stat().st_mode & stat.S_IWUSR) and not os.statvfs(path).f_flag & os.ST_RDONLY


def _storage(found: Inspection, named: bool) -> Finding:
    """Return the finding about the data folder. `named` says that --data-dir gave it, so it may be mistyped."""
    folder = found.folder
    missing = found.missing
    acknowledged = ", acknowledged" if missing.acknowledged else ""
    lost = f" Games missing: {how_many(missing)}{acknowledged}." if missing != Missing() else ""
    if found.cure:
        return Finding("Storage", False, f"Scores are not safe.{lost}", found.cure)
    if named and (doubt := looks_mistyped(folder)):
        return Finding("Storage", False, f"{doubt}.", "Check --data-dir.")
    if not found.exists:
        return Finding("Storage", True, f"{folder} will be made when the program first runs.")
    place = f"{folder} (box {found.box.label})" if found.box.id else folder
    held = f"{place}: games finished {found.games}, unfinished {found.unfinished}"
    held += f", in no backup {found.in_no_backup}; {found.free_bytes // 2**20} MiB free."
    mendable = [name for name in found.damaged if name not in found.lost]
    damaged = f" Damaged: {', '.join(mendable)}." if mendable else ""
    cures = [CURE_FOR_MISSING] if missing.unacknowledged else []
    if damaged:
        cures.append("The next start repairs the damaged files. If it happens again, back up and replace the card.")
    return Finding("Storage", not cures, held + lost + damaged, " ".join(cures))


def _figures(found: Inspection) -> dict[str, object]:
    missing = found.missing
    return {
        "box": found.box.label,
        "games": found.games,
        "in_no_backup": found.in_no_backup,
        "missing": missing.games,
        "uncounted": missing.uncounted,
        "acknowledged": missing.acknowledged,
    }
