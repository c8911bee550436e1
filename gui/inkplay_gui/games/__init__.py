"""How each game looks and is handled."""
