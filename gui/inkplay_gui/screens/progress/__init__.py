"""The screen that shows how the player is getting on against the computer."""
