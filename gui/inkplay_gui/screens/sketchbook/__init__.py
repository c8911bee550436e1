"""Everything is kept without being asked, and can be found again."""
