"""A simulated user with real mouse and key events, for the self-test and the tests."""
