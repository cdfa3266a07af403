"""A QR code, which features/qr.js draws. A Python encoder would add a quarter of a megabyte to every first visit."""

from zlib import crc32

from rules.ui import markup as h

MOST_BYTES = 1_700
"""Past this, a code's squares are under two pixels wide on a phone."""


def qr_code(text: str, label: str) -> h.Element:
    """Black on white in either theme. `label` says what it holds, for somebody who cannot see it."""
    if len(text.encode()) > MOST_BYTES:
        return h.p(".aside")["This is too long for a QR code. Send the link or the file instead."]
    # The id follows the text, so that an app's next view keeps the drawing only while it is still true.
    id = f"qr-{crc32(text.encode()):08x}"
    return h.div(".qr", id=id, data_feature="qr", data_own=True, data_text=text, role="img", aria_label=label)
