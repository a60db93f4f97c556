"""Check the screen, touch, buttons, sound and storage, and say how to mend what is wrong. Status 1 if anything is."""

import argparse
import json
import logging
import os
from pathlib import Path

from kiosk import config
from kiosk.cli.common import add_config_option, add_data_option
from kiosk.cli.saved import looks_mistyped
from kiosk.config.places import SERVICE_DATA
from kiosk.hardware.findings import Finding
from kiosk.hardware.machine import Machine
from kiosk.hardware.start import import_pygame
from kiosk.storage.disk import Disk
from kiosk.storage.inspection import inspect


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_option(parser)
    add_data_option(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: argparse.Namespace) -> int:
    import_pygame()
    from kiosk.hardware.checkup import checkup

    loaded = config.load(options.config)
    logging.disable()  # The devices would log the very findings that are printed below.
    try:
        findings = checkup(loaded.config, Machine())
    finally:
        logging.disable(logging.NOTSET)
    findings += [_storage(options.data_dir), _settings(loaded)]
    well = all(finding.ok for finding in findings)
    if options.json:
        checks = [finding._replace(device=finding.device.lower())._asdict() for finding in findings]
        print(json.dumps({"ok": well, "checks": checks}, indent=2))
    else:
        for finding in findings:
            print(f"{'ok' if finding.ok else 'MEND':6}{finding.device:11}{finding.found}")
            if finding.cure:
                print(f"{'':17}{finding.cure}")
    return 0 if well else 1


class _AsTheService(Disk):
    """The service's folder must be writable by the service, not by whoever is asking."""

    def writable(self, path: Path) -> bool:
        return bool(path.stat().st_mode & 0o200) and not os.statvfs(path).f_flag & os.ST_RDONLY


def _storage(flag: Path | None) -> Finding:
    folder = config.data_folder(flag)
    found = inspect(folder, _AsTheService() if folder == SERVICE_DATA else None)
    if found.cure:
        return Finding("Storage", False, "Scores are not safe.", found.cure)
    if flag and (doubt := looks_mistyped(flag)):
        return Finding("Storage", False, f"{doubt}.", "Check --data-dir.")
    if not found.exists:
        return Finding("Storage", True, f"{folder} will be made when the program first runs.")
    held = f"{folder}: games finished {found.games}, unfinished {found.unfinished}; {found.free_bytes >> 20} MiB free."
    if found.damaged:
        cure = "The next start repairs them. If it happens again, back up and replace the card."
        return Finding("Storage", False, f"{held} Damaged: {', '.join(found.damaged)}.", cure)
    return Finding("Storage", True, held)


def _settings(loaded: config.Loaded) -> Finding:
    if loaded.mistakes:
        found = " ".join(str(mistake) for mistake in loaded.mistakes)
        return Finding("Settings", False, found, "Until that is put right, the defaults stand in.")
    return Finding("Settings", True, f"Read from {loaded.path}." if loaded.path else "No config.yaml; the defaults.")
