"""Writes a campaign as the TOML that `campaign_file` reads."""

import json

from .campaign import Campaign
from .setting import written


def _value(value: object) -> str:
    """TOML takes JSON's numbers, switches and strings, but for the one control character that JSON leaves bare."""
    return json.dumps(written(value), ensure_ascii=False).replace("\x7f", r"\u007f")


def write(campaign: Campaign) -> str:
    heading = {"name": campaign.name, "preset": campaign.preset}
    blocks = {"": [f"{key} = {_value(value)}" for key, value in heading.items() if value]}
    for id, setting in campaign.book.settings.items():
        if id in campaign.choices:
            rule = id.partition(".")[0]
            line = f"{setting.name} = {_value(campaign.choices[id])}  # {setting.label}"
            blocks.setdefault(rule, [f"[{rule}]"]).append(line)
    return "\n\n".join("\n".join(lines) for lines in blocks.values() if lines) + "\n"
