"""Two whole jobs, done in Chromium as people do them."""

import shutil
import socket
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from orchestration.demo.running import write_exports
from orchestration.ui import running_desk
from tests.support.command import tieout, tieout_json

INVOICE = Path(__file__).parents[3] / "evals" / "datasets" / "fixtures" / "wash_house_bill.txt"
QUIET = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update"


@pytest.fixture(scope="module")
def browser(database):
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    expect.set_options(timeout=60_000)
    with running_desk(port), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET.split())
        yield lambda: browser.new_page(base_url=f"http://127.0.0.1:{port}")
        browser.close()


@pytest.fixture
def person(browser, hire, org):
    def person(role, name=None):
        page = browser()
        page.set_default_timeout(120_000)
        page.goto("/")
        page.get_by_label("Name").fill(hire(role, name))
        page.get_by_label("Password").fill("a long password")
        press(page, "Log in")
        page.get_by_role("link", name=org).click()
        return page

    return person


def press(page, name):
    page.get_by_role("button", name=name).click()


def drop(page, files, button):
    page.get_by_role("link", name="Add files").click()
    form = page.locator("form", has=page.get_by_role("button", name=button))
    form.locator("input[type=file]").set_input_files(files)
    if form.get_by_label("Month").count():
        form.get_by_label("Month").fill("2026-07")
    press(page, button)


def test_an_invoice_goes_from_upload_to_posted(person, org):
    uploader, approver, checker = person("clerk"), person("accountant"), person("controller")
    drop(uploader, [INVOICE], "Upload")
    expect(uploader.get_by_role("heading", level=1)).to_contain_text("0000315")
    approver.goto(uploader.url)
    press(approver, "Approve")
    press(approver, "Post it")
    expect(approver.locator("main")).to_contain_text("someone else must post it")
    checker.goto(uploader.url)
    press(checker, "Post it")
    expect(checker.locator(".badge")).to_have_text("Posted")
    accounts = tieout_json("report", "trial-balance", "--org", org)["accounts"]
    assert {row["account"]: row["closing"] for row in accounts}["331"] == "-14580000"


def test_raw_exports_go_from_a_drop_to_a_locked_month_and_a_pack(person, org, tmp_path):
    page = person("controller")
    write_exports(1, 1, tmp_path, clean=False)
    drop(page, sorted(tmp_path.glob("*.xlsx")), "Import and close")
    expect(page.locator(".verdict")).to_have_text("The books do not tie out.")
    page.get_by_role("link", name="UNC-").first.click()
    expect(page.locator("main")).to_contain_text("From So_nhat_ky_chung.xlsx")

    write_exports(1, 1, tmp_path, clean=True)
    drop(page, sorted(tmp_path.glob("*.xlsx")), "Import and close")
    press(page, "Amend and close")
    expect(page.locator(".verdict")).to_contain_text("No break was found")
    press(page, "Lock the month")
    expect(page.get_by_role("button", name="Reopen the month")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Download the pack")
    zipfile.ZipFile(download.value.path()).extractall(tmp_path / "pack")
    tieout("verify", tmp_path / "pack", "--key", tieout_json("seals", "--org", org)["public_key"])
