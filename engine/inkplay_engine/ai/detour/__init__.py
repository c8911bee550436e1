"""The computer player of Detour."""
