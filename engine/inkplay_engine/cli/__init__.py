"""The `inkplay-engine` command."""
