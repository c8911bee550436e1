"""Seeds for new games and boards."""

import secrets


def fresh_seed() -> int:
    """Gives a seed that nobody can guess, since it decides the cards to come."""
    return secrets.randbits(48)
