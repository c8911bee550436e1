"""The inkplay window. Private: the `inkplay` command is its only public interface."""

__all__: list[str] = []
