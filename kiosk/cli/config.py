"""Check the configuration, and print the file's settings as JSON with the defaults filled in."""

import argparse
import json
from pathlib import Path

from kiosk.cli.common import add_config_option, add_data_option, tell
from kiosk.config import Loaded, as_json, data_folder, load
from kiosk.config.loading import without_secrets
from kiosk.config.looks import BUILT_IN
from kiosk.config.places import picture_folders
from kiosk.hardware.start import import_pygame
from kiosk.session.settings import overridden


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_option(parser)
    add_data_option(parser)
    parser.add_argument(
        "--in-force", action="store_true", help="print what the box uses, with the screen's settings laid over"
    )


def run(options: argparse.Namespace) -> int:
    loaded = load(options.config, options.data_dir)
    mistakes = [*map(str, loaded.mistakes), *_unusable_looks(loaded, options.data_dir)]
    for sentence in (*mistakes, *loaded.remarks):
        tell(sentence)
    if mistakes and not options.in_force:
        return 2
    if options.config is None:
        source = f"read {loaded.path}" if loaded.path else "no configuration file was found; these are the defaults"
        tell(f"{source}.")
    in_force = overridden(loaded, data_folder(options.data_dir))
    if in_force.remark:
        tell(in_force.remark)
    settings = without_secrets(in_force.config, in_force.has_a_pin) if options.in_force else as_json(loaded.config)
    print(json.dumps(settings, indent=2))
    return 2 if mistakes else 0


def _unusable_looks(loaded: Loaded, data: Path | None) -> list[str]:
    """Report each deck, back or table that the settings choose, but whose picture the box cannot use."""
    chosen = [(key, name) for key in BUILT_IN if (name := getattr(loaded.config, key)) not in BUILT_IN[key]]
    if not chosen or loaded.path is None:
        return []
    import_pygame()
    from kiosk.pictures.owner import scan

    sources, problems = scan(picture_folders(loaded.path, data))
    usable = {(source.kind, source.id) for source in sources}
    sentences = []
    for key, name in chosen:
        if (key, name) not in usable:
            causes = [problem.in_english() for problem in problems if problem.name.startswith(f"{key}s/{name}")]
            sentences.append(" ".join([f'{loaded.path}: {key} is "{name}", which cannot be used.', *causes]))
    return sentences
