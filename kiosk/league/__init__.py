"""Everything that follows from the stored games: ratings, boards, seasons and exports."""
