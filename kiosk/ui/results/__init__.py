"""The results to take away: a page to print or post, and tables for a spreadsheet."""
