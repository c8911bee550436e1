"""A spin box for whole numbers that takes the digits of any script."""

import unicodedata

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QSpinBox


class CountBox(QSpinBox):
    """Rewrites what is typed or pasted in the locale's digits, as Qt refuses most others."""

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        before, after = map(self._in_own_digits, (text[:position], text[position:]))
        return super().validate(before + after, len(before))

    def _in_own_digits(self, text: str) -> str:
        return "".join(
            self.locale().toString(int(letter)) if letter.isdecimal() else letter
            for letter in text
            if unicodedata.category(letter) != "Cf"  # such as a direction mark
        )
