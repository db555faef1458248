"""Does the walk-through in Chromium, and saves its pictures: `python docs/images/retake.py`."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import zipfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from orchestration import language

HERE = Path(__file__).parent
PASSWORD = "only for the pictures"
QUIET = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update"
COMPANIES = {"en": "demo-factory", "vi": "may-mau"}
REASONS = {
    "en": "The loan and open orders were checked by hand",
    "vi": "Khoản vay đã đối chiếu thủ công",
}


def tieout(*arguments: str | Path, typed: str = "") -> None:
    command = [Path(sys.executable).with_name("tieout"), *arguments]
    subprocess.run(command, input=typed, text=True, check=True)


def walk(page: Page, lang: str, folder: Path) -> None:
    def press(button: str) -> None:
        name = language.gettext(button, period="2026-07")
        # A plain text would match in any case, and the pack's button ends with the lock's words.
        page.locator("button", has_text=re.compile(re.escape(name))).first.click()
        page.wait_for_load_state()

    def save(name: str, height: int) -> None:
        page.set_viewport_size({"width": 1280, "height": height})
        picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
        small = picture.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        small.save(HERE / f"{name}.{lang}.png", optimize=True)

    def choose(exports: str) -> None:
        page.goto(f"/drop?org={COMPANIES[lang]}")
        files = sorted((folder / exports).glob("*.x[lm]*"))
        page.locator("input[type=file]").first.set_input_files(files)
        page.locator("input[name=period]").fill("2026-07")
        page.locator("input[name=period]").blur()

    page.goto("/")
    page.locator("input[name=name]").fill("demo")
    page.locator("input[name=password]").fill(PASSWORD)
    press("Log in")
    choose("first")
    save("add-files", 545)
    press("Import and close")
    save("fix-list", 836)
    page.get_by_role("link", name="UNC-").first.click()
    page.wait_for_load_state()
    save("voucher", 460)
    choose("corrected")
    press("Import and close")
    save("amend", 635)
    press("Amend and close")
    save("incomplete", 580)
    press("Lock the month")
    page.locator("input[name=reason]").fill(REASONS[lang])
    save("lock", 430)
    press("Lock {period}")
    with page.expect_download() as download:
        press("Download the pack")
    zipfile.ZipFile(download.value.path()).extractall(folder / lang)
    page.goto((folder / lang / "close.html").as_uri())
    save("pack", 580)


def main(folder: Path) -> None:
    tieout("demo", "--exports", folder / "first")
    tieout("demo", "--clean", "--exports", folder / "corrected")
    for org in COMPANIES.values():
        role = ("--org", org, "--role", "controller")
        tieout("user", "add", "demo", *role, "--password-stdin", typed=PASSWORD)
    with socket.create_server(("127.0.0.1", 0)) as listening, sync_playwright() as playwright:
        serve = ["-m", "uvicorn", "orchestration.desk.app:app", "--log-level", "warning"]
        serve += ["--fd", str(listening.fileno())]
        desk = subprocess.Popen([sys.executable, *serve], pass_fds=[listening.fileno()])
        try:
            for lang in COMPANIES:
                browser = playwright.chromium.launch(
                    executable_path=shutil.which("chromium"), args=QUIET.split()
                )
                address = f"http://127.0.0.1:{listening.getsockname()[1]}"
                page = browser.new_page(base_url=address, locale=lang)
                page.set_default_timeout(600_000)
                with language.speaking(lang):
                    walk(page, lang, folder)
                browser.close()
        finally:
            desk.terminate()
            desk.wait()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TIEOUT_HOME"] = f"{scratch}/home"
        os.environ.pop("TIEOUT_DATABASE_URL", None)
        try:
            main(Path(scratch))
        finally:
            tieout("db", "stop")
