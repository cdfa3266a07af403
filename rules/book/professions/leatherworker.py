from . import Profession


class Leatherworker(Profession):
    id = "leatherworker"
    title = "Leatherworker"
    words = ("tanner",)
    text = """
        You can mend leather armour and other leather goods cheaply, and tell nearly what any ordinary hide or
        leatherwork is worth.
    """
