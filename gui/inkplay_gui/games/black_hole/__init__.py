"""Black Hole on the screen."""
