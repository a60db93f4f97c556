"""Games, scores and guests' choices, kept so that the plug can be pulled at any moment. See docs/storage.md."""

from kiosk.storage.backup_file import describe_backup
from kiosk.storage.clock import clock_is_trusted, trusted_time
from kiosk.storage.health import BackupError, Health, Notice, Trouble
from kiosk.storage.history import Finished
from kiosk.storage.ledger import MAX_ASIDE
from kiosk.storage.reports import Backup, Box, Merged, Missing, Undo
from kiosk.storage.standings import Name, Standing
from kiosk.storage.store import Store

__all__ = [
    "MAX_ASIDE",
    "Backup",
    "BackupError",
    "Box",
    "Finished",
    "Health",
    "Merged",
    "Missing",
    "Name",
    "Notice",
    "Standing",
    "Store",
    "Trouble",
    "Undo",
    "clock_is_trusted",
    "describe_backup",
    "trusted_time",
]
