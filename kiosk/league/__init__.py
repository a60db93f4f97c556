"""Everything that follows from the stored games: ratings, boards, seasons and exports."""

import kiosk.storage  # noqa: F401
