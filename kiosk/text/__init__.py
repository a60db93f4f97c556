"""Wording that the box, the phones and the commands share."""
