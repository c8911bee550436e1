"""Pages on their way in and out: files, pictures, the clipboard and the printer."""
