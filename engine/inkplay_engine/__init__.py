"""Rules, recognition and opponents, with no window.

Every module in this package is private and may change. The public interfaces are the
`inkplay-engine` command and the `.inkplay` file format.
"""

__all__ = ["__version__"]
__version__ = "1.0.0"
