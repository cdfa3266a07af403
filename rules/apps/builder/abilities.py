"""The step for abilities: rolled, typed in, or described in words."""

from dataclasses import replace

from rules.book.abilities import HIGHEST_SCORE, Abilities, Ability, Grade, Method
from rules.book.ability_words import SUGGESTIONS, AbilityWords
from rules.engine import Chance, RulesError
from rules.engine.prose import counted, signed
from rules.play.character.draft import Drafted, with_abilities
from rules.records.character import Word
from rules.saves.draft import LONGEST_WORD
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form

from .choices import Choice, choice, choices, refuse, step
from .drafting import BuilderStep

_GRADES = {Grade.GOOD: "strength", Grade.POOR: "weakness"}


class AbilityStep(BuilderStep):
    def view(self, drafted: Drafted) -> h.Node:
        methods = [
            choice(self.choose_method, Choice(label, chosen=drafted.in_words == words), words=words)
            for label, words in (("Scores", False), ("Words, no dice", True))
        ]
        return step(
            "abilities",
            "Abilities",
            AbilityWords.id if drafted.in_words else Abilities.id,
            self.campaign[Abilities].method is Method.EITHER and choices("How abilities are made", methods),
            self._words(drafted) if drafted.in_words else self._scores(drafted),
        )

    def _scores(self, drafted: Drafted) -> h.Node:
        rule, scores = self.campaign[Abilities], drafted.draft.scores

        def box(ability: Ability) -> h.Element:
            grade = ability in scores and rule.grade(scores[ability])
            return h.label[
                h.abbr(title=ability.label)[ability.upper()],
                h.input(id=f"score-{ability}", name=ability, value=str(scores.get(ability, "")), inputmode="numeric"),
                h.small[signed(grade) if grade else "\N{NO-BREAK SPACE}"],
            ]

        roll = do(self.roll_abilities, f"Roll {rule.dice} {'again' if scores else 'for each'}", {"type": "button"})
        return h.form("#scores", data_do=self.type_scores.name)[
            h.div(".buttons")[roll],
            h.p(".aside")["Or type what your own dice showed."],
            h.div(".scores")[[box(ability) for ability in Ability]],
        ]

    def _too_strong(self, words: tuple[Word, ...], ability: Ability) -> str:
        grades = {word.ability: word.grade for word in words}
        if grades.get(ability) is Grade.GOOD or not self.campaign[AbilityWords].objection(
            grades | {ability: Grade.GOOD}
        ):
            return ""
        return "Needs a weakness first"

    def _words(self, drafted: Drafted) -> h.Node:
        words = drafted.draft.words

        def row(ability: Ability) -> h.Element:
            own = next((word for word in words if word.ability is ability), None)
            barred = self._too_strong(words, ability)

            def button(grade: Grade, text: str) -> h.Element:
                return choice(
                    self.choose_word,
                    Choice(
                        f"{'+' if grade is Grade.GOOD else '−'}\N{NO-BREAK SPACE}{text}",
                        chosen=own == Word(ability, grade, text),
                        barred=barred if grade is Grade.GOOD else "",
                    ),
                    ability=ability,
                    word=text,
                )

            return h.div(id=f"word-{ability}")[
                h.p(".label")[ability.label, " ", barred and h.small[f"+ {barred.lower()}"]],
                [
                    choices(f"{ability.label}: a {_GRADES[grade]}", [button(grade, text) for text in texts], "words")
                    for grade, texts in SUGGESTIONS[ability].items()
                ],
                own is not None
                and h.form(".own-word", data_do=self.type_word.name)[
                    h.input(type="hidden", name="ability", value=ability),
                    h.div(".field")[
                        h.label(for_=f"own-{ability}")[f"Your word for this {_GRADES.get(own.grade, 'ability')}"],
                        h.input(
                            id=f"own-{ability}",
                            name="word",
                            value=own.text,
                            placeholder=own.text,
                            maxlength=LONGEST_WORD,
                        ),
                    ],
                    do(
                        self.drop_word,
                        "Remove",
                        {"type": "button", "aria-label": f"Remove the word for {ability.label}"},
                    ),
                ],
            ]

        free = counted(self.campaign[AbilityWords].free, "strength")
        return [
            h.p[f"Take {free} (+) free. Each weakness (−) buys another. Tap a word, then reword it if you like."],
            h.div(".buttons")[do(self.roll_abilities, "Suggest some")],
            [row(ability) for ability in Ability],
        ]

    @action
    def choose_method(self, chance: Chance, form: Form, *, words: bool = False) -> h.Node:
        return self.app.change(chance, in_words=words)

    @action
    def roll_abilities(self, chance: Chance, form: Form) -> h.Node:
        self.app.adopt(chance, with_abilities(chance, self.campaign, self.app.draft))
        character = self.app.drafted.bare.character
        scores = [f"{ability.upper()} {score}" for ability, score in character.scores.items()]
        return h.p[", ".join(scores or [word.text for word in character.words]), "."]

    @action
    def type_scores(self, chance: Chance, form: Form) -> h.Node:
        """A score that the table's dice cannot roll is flagged and not refused: 1 is on the way to 15."""
        return self.app.change(
            chance, scores={each: form.number(each, 0, HIGHEST_SCORE) for each in Ability if each in form}
        )

    def _reworded(self, chance: Chance, ability: Ability, word: Word | None) -> h.Node:
        words = {each.ability: each for each in self.app.draft.words} | {ability: word}
        return self.app.change(chance, words=tuple(kept for each in Ability if (kept := words.get(each))))

    @action
    def choose_word(self, chance: Chance, form: Form, *, ability: Ability, word: str) -> h.Node:
        grade = next((grade for grade, texts in SUGGESTIONS[ability].items() if word in texts), None)
        if grade is None:
            raise RulesError("Tap a suggested word first, and then reword it.")
        if (chosen := Word(ability, grade, word)) in self.app.draft.words:
            return self._reworded(chance, ability, None)
        refuse(word, self._too_strong(self.app.draft.words, ability) if grade is Grade.GOOD else "")
        return self._reworded(chance, ability, chosen)

    @action
    def type_word(self, chance: Chance, form: Form) -> h.Node:
        ability, text = form.option("ability", Ability), form.text("word", most=LONGEST_WORD)
        word = next((word for word in self.app.draft.words if word.ability is ability), None)
        return self._reworded(chance, ability, replace(word, text=text)) if word and text else None

    @action
    def drop_word(self, chance: Chance, form: Form) -> h.Node:
        return self._reworded(chance, form.option("ability", Ability), None)
