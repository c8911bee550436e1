"""Takes pages in and out of the app, by files, pictures and the clipboard."""
