"""The review of a finished game, and a deal that is played again."""
