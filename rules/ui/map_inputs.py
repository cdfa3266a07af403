"""Inputs for a hex map and the meanings of its words."""

from collections.abc import Mapping

from rules.book.maps import text_mapper
from rules.book.maps.legend import Ground, read_meanings
from rules.engine import Campaign
from rules.ui import markup as h

from .inputs import Input


class MapInput(Input[str]):
    """Text Mapper text that is known to hold a map, or nothing."""

    wide = True
    most_characters = text_mapper.MOST_CHARACTERS

    def read(self, typed: object, campaign: Campaign) -> str:
        if text := str(typed):
            text_mapper.read_map(text)
        return text

    def control(self, value: str, campaign: Campaign, id: str) -> h.Node:
        return h.textarea(id=id, name=self.key, rows=3, placeholder=self.hint, spellcheck="false")[value]

    def field(self, value: str, campaign: Campaign, id: str) -> h.Element:
        return h.div(".field.wide")[
            h.label(for_=id)[self.label],
            self.control(value, campaign, id),
            h.input(type="file", aria_label="Open a map file", data_feature="text-file", data_into=id),
        ]


class MeaningsInput(Input[Mapping[str, Ground]]):
    wide = True

    def read(self, typed: object, campaign: Campaign) -> Mapping[str, Ground]:
        return read_meanings(typed)

    def written(self, value: Mapping[str, Ground]) -> list[str]:
        return [f"{word}={ground}" for word, ground in value.items()]
