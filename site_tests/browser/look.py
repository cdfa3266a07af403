"""Screenshots of a built site at phone and desktop size: python -m site_tests.browser.look SITE PATH..."""

import argparse
import re
import tempfile
from pathlib import Path

from site_tests.hosting import DESKTOP, PHONE, chromium, hosted

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("site", type=Path)
parser.add_argument("paths", nargs="+", help="such as play/tasks/ or 'tools/dice/?seed=7'")
parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir(), "look"))
parser.add_argument("--dark", action="store_true")
parser.add_argument("--height", type=int, default=2200, help="how much of each page, in pixels")
options = parser.parse_args()

with hosted(options.site) as address, chromium() as browser:
    for size, device in (("phone", PHONE), ("desktop", DESKTOP)):
        page = browser.new_page(**device, color_scheme="dark" if options.dark else "light")
        page.on("pageerror", lambda error: print("script error:", error))
        page.on("console", lambda message: message.type == "error" and print("console:", message.text))
        for path in options.paths:
            page.goto(address + path)
            page.wait_for_load_state("networkidle")
            page.wait_for_function(
                "() => !document.querySelector('[aria-busy=true], [data-campaign=pending]')", timeout=90_000
            )
            width = device["viewport"]["width"]
            if page.evaluate("document.documentElement.scrollWidth") > width:
                print(f"/{path} scrolls sideways on the {size}")
            file = options.out / f"{re.sub(r'[^a-z0-9]+', '-', path).strip('-')[:60] or 'home'}-{size}.png"
            clip = {"x": 0, "y": 0, "width": width, "height": options.height}
            page.screenshot(path=file, full_page=True, clip=clip, animations="disabled")
            print(file)
