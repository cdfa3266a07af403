from ..skills import Skill
from . import Profession


class Fletcher(Profession):
    id = "fletcher"
    title = "Fletcher"
    words = ("bowyer",)
    text = """
        Add {bonus:+} to mend a bow or an arrow. With your tools you can make arrows and bolts cheaply, and you can
        tell nearly what any ordinary bow is worth.
    """

    skills = (Skill.FLETCHING,)
