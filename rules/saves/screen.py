"""How the GM likes the screen."""

from dataclasses import dataclass

from .format import Format


@dataclass(frozen=True)
class Preferences:
    secret_rolls: bool = False


SCREEN = Format("screen", Preferences)
