"""What lasts as long as the window: the open page, storage, settings and workers."""
