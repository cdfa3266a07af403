"""Characters in one tap: one, a party of pregens, or a row of retainers."""

from dataclasses import replace
from typing import Annotated, Any

from rules.book.classes import CharacterClass
from rules.book.races import Race
from rules.engine import Chance, RulesError
from rules.engine.prose import counted, signed
from rules.play.character.attacks import attacks
from rules.play.character.making import roll_character, roll_party
from rules.play.character.sheet import Sheet
from rules.records.character import Character
from rules.saves import CHARACTER, party, sharing
from rules.saves.store import key
from rules.ui import Input, Number, PickRule
from rules.ui import markup as h
from rules.ui.actions import Longest, action, do
from rules.ui.app import App, Panel
from rules.ui.form import Form
from rules.ui.views.controls import TAP_ONLY
from rules.ui.views.roster import sheet_link, sheet_path, who
from rules.ui.views.sheet import damage_dice, sheet_view, stat_block

MOST_AT_ONCE = 12

CLASS = PickRule("Class", CharacterClass, key="class", hint="Any")
RACE = PickRule("Race", Race, key="race", hint="Any")
LEVEL = Number("Level", 1, key="level", low=1, high=CharacterClass.top_level, hint="1")
COUNT = Number("Number", 4, key="count", low=1, high=MOST_AT_ONCE, hint="4")


class Instant(Panel[App]):
    """`made` in the address lists who was just rolled and saved. Retainers wait, unsaved, in the fragment."""

    def view(self) -> h.Node:
        return [self._form(), self._rolled()]

    def _form(self) -> h.Node:
        def field(each: Input[Any]) -> h.Element:
            return each.field(each.accept(None, self.campaign), self.campaign, f"wish-{each.key}")

        return h.form("#wishes.panel", data_keep=True)[
            h.div(".buttons")[do(self.roll_one, "Roll a character", {"class": "primary"} | TAP_ONLY)],
            h.div(".wishes")[field(CLASS), field(RACE), field(LEVEL)],
            h.div(".wishes.several")[
                do(self.roll_pregens, "Roll a party", TAP_ONLY),
                do(self.roll_retainers, "Roll retainers", TAP_ONLY),
                field(COUNT),
            ],
        ]

    def _rolled(self) -> h.Node:
        made = [Sheet(each, self.campaign) for each in self._made()]
        if len(made) == 1:
            return h.section("#made.panel", aria_label="The new character")[
                h.div(".buttons")[
                    h.a(".button", href=f"site:{sheet_path(made[0].character)}")["Open the sheet"],
                    do(self.roll_instead, "Discard, reroll"),
                ],
                sheet_view(made[0]),
            ]
        if made:
            return [h.h2["The new party"], h.ul(".roster")[[h.li[sheet_link(sheet)] for sheet in made]]]
        try:
            retainers = [Sheet(each, self.campaign) for each in sharing.in_fragment(self.app.params.get("#", ""))]
        except RulesError as error:
            return h.p(".status.error")[str(error)]
        text = "\n\n".join("\n".join(stat_block(sheet)) for sheet in retainers)
        return bool(retainers) and [
            h.h2["Retainers"],
            h.p(".aside")["They have ordinary hit points, and are saved only if you keep them."],
            h.ul(".roster")[[self._retainer(sheet) for sheet in retainers]],
            h.div(".buttons")[h.button(type="button", data_copy=text)["Copy as text"]],
        ]

    def _made(self) -> list[Character]:
        ids = dict.fromkeys(self.app.params.get("made", "").split(","))
        return [each for id in ids if id and (each := self.store.get(CHARACTER, id))]

    def _retainer(self, sheet: Sheet) -> h.Element:
        character, attack = sheet.character, attacks(sheet)[0]
        more = [
            f"{attack.name} {signed(attack.to_hit.total)}, {damage_dice(attack)}",
            f"save\N{NO-BREAK SPACE}{sheet.save.total}",
            f"move\N{NO-BREAK SPACE}{sheet.move}",
            *(each.title.lower() for each in sheet.professions),
        ]
        keep = do(self.keep, "Keep", {"aria-label": f"Keep {character.name}"}, character=sharing.packed(character))
        kept = h.a(".button", href=f"site:{sheet_path(character)}")["Sheet"]
        return h.li(".retainer", id=f"retainer-{character.id}")[
            who(sheet, " · ".join(more)), kept if character.id in self.store.ids(CHARACTER) else keep
        ]

    def _wishes(self, form: Form) -> dict[str, Any]:
        """What the form asks for. The address remembers it, for rolling again."""
        inputs: dict[str, Input[Any]] = {"class_": CLASS, "race": RACE, "level": LEVEL}
        self.app.params = {each.key: form.text(each.key) for each in inputs.values() if each.key in form}
        return {name: each.accept(form.sent(each.key), self.campaign) for name, each in inputs.items()}

    def _save(self, characters: list[Character]) -> None:
        for each in characters:
            self.store.put(CHARACTER, each)
        self.app.params |= {"made": ",".join(each.id for each in characters), "at": str(self.store.now)}

    def _roll_one(self, chance: Chance, form: Form) -> h.Node:
        character = roll_character(chance, self.campaign, **self._wishes(form))
        self._save([character])
        return h.p[h.bdi[character.name], " is saved on this device."]

    @action
    def roll_one(self, chance: Chance, form: Form) -> h.Node:
        return self._roll_one(chance, form)

    @action
    def roll_instead(self, chance: Chance, form: Form) -> h.Node:
        """Forgets the last one, unless somebody has played it since."""
        kept = []
        for each in self._made():
            if str(each.changed) == self.app.params.get("at") and each.id not in party.ids(self.store):
                self.store.remove(key(CHARACTER, each.id))
            else:
                kept.append(h.p[h.bdi[each.name], " has been played since, and is kept."])
        return [self._roll_one(chance, Form(self.app.params)), kept]

    @action
    def roll_pregens(self, chance: Chance, form: Form) -> h.Node:
        count = COUNT.accept(form.sent("count"), self.campaign)
        characters = roll_party(
            chance, self.campaign, count=count, others=party.members(self.store), **self._wishes(form)
        )
        self._save(characters)
        for each in characters:
            party.join(self.store, each.id)
        return h.p[f"Saved {counted(count, 'character')}, who joined the party."]

    @action
    def roll_retainers(self, chance: Chance, form: Form) -> h.Node:
        count = COUNT.accept(form.sent("count"), self.campaign)
        characters = roll_party(
            chance, self.campaign, count=count, others=party.members(self.store), **self._wishes(form)
        )
        self.app.params["#"] = "&".join(sharing.packed(replace(each, ordinary=True)) for each in characters)
        return h.p[f"Rolled {counted(count, 'retainer')}."]

    @action
    def keep(
        self,
        chance: Chance,
        form: Form,
        *,
        character: Annotated[str, Longest(CHARACTER.most_characters)],
        open: bool = False,
    ) -> h.Node:
        """Saves a character who was rolled and not yet kept. One who was kept before stays as play has left them."""
        kept, *_ = sharing.arrivals(character)
        if kept.id not in self.store.ids(CHARACTER):
            self.store.put(CHARACTER, kept)
        if open:
            self.app.goto = sheet_path(kept)
        return h.p[h.bdi[kept.name], " is saved on this device."]
