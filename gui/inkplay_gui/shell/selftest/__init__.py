"""`inkplay --self-test`: the real window, driven as a person would."""
