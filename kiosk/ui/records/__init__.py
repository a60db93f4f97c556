"""What the box remembers, as guests see it: the leaderboard, the seasons, past and unfinished games."""
