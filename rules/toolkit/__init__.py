"""What tools are made of."""

from .inputs import Chip, Input, MaybeNumber, Number, Pick, PickRule, PickRules, Text, Toggle
from .tool import Tool

__all__ = ["Chip", "Input", "MaybeNumber", "Number", "Pick", "PickRule", "PickRules", "Text", "Toggle", "Tool"]
