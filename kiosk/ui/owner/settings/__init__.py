"""The owner's screens for the settings, the clock and the Wi-Fi."""
