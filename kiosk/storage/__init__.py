"""Games, scores and guests' choices, kept so that the plug can be pulled at any moment. See docs/storage.md."""

from kiosk.storage.clock import clock_is_trusted, trusted_time
from kiosk.storage.disk.health import BackupError, Health, StorageNotice, Trouble
from kiosk.storage.journal.history import Finished
from kiosk.storage.reports import Backup, Identity, Merged, Missing, Undo
from kiosk.storage.store import Store
from kiosk.storage.transfer.backup_file import describe_backup

__all__ = [
    "Backup",
    "BackupError",
    "Finished",
    "Health",
    "Identity",
    "Merged",
    "Missing",
    "StorageNotice",
    "Store",
    "Trouble",
    "Undo",
    "clock_is_trusted",
    "describe_backup",
    "trusted_time",
]
