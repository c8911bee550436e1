"""How the player is getting on against the computer."""
