"""What a game's own folder is built from: its description, view, wording and moves."""
