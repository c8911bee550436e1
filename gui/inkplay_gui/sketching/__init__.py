"""What the editor shares with other screens on which people draw."""
