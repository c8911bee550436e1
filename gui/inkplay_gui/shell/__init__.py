"""The application around the screens: its window, routes, crash handler and self-test."""
