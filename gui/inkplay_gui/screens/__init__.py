"""The screens and dialogs. None imports another: `shell/routes.py` leads to them."""
