"""The sketchbook, where every drawing and game can be found again."""
