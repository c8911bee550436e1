"""The dialog that prints blank boards with their rules."""
