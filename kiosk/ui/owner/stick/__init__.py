"""The owner's screens that read or write a USB stick."""
