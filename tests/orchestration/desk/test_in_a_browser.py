"""Whole jobs, and the slips of the hand on the way, done in Chromium as people do them."""

import shutil
import socket
import zipfile
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from orchestration.agent_host.stores import Books
from orchestration.cli.ui import serving
from orchestration.demo.running import write_exports
from orchestration.desk.app import app
from tests.support.command import tieout, tieout_json
from tests.support.gates import approved, stage, written

INVOICE = Path(__file__).parents[3] / "evals" / "datasets" / "fixtures" / "wash_house_bill.txt"
QUIET = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update"


@pytest.fixture(scope="module")
def browser(database):
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    expect.set_options(timeout=60_000)
    with serving(app, port), sync_playwright() as playwright:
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
    page.get_by_label("Reason").fill("The stock count is still to come")
    press(page, "Lock 2026-07")
    expect(page.get_by_role("button", name="Reopen the month")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Download the pack")
    zipfile.ZipFile(download.value.path()).extractall(tmp_path / "pack")
    tieout("verify", tmp_path / "pack", "--key", tieout_json("seals", "--org", org)["public_key"])


@pytest.fixture
def books(native):
    return Books(native.database, native.org)


def open_document(page, books, intake_id):
    page.goto(f"/document?org={books.org}&id={intake_id}")


def test_enter_beside_reject_rejects_at_both_gates(person, books):
    page = person("accountant")
    open_document(page, books, stage(books, doc_no="1").intake_id)
    page.get_by_label("Reason").fill("Not ours")
    page.keyboard.press("Enter")
    expect(page.locator(".badge")).to_have_text("Rejected")
    open_document(page, books, approved(books))
    page.get_by_label("Reason").fill("The wrong account")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_contain_text("Entry: rejected")
    assert written(books) == (0, 0)


@pytest.mark.parametrize(("staged", "button"), [(stage, "Approve"), (approved, "Post it")])
def test_unsaved_corrections_stop_an_approval_and_enter_saves_them(person, books, staged, button):
    page, document = person("accountant"), staged(books)
    open_document(page, books, getattr(document, "intake_id", document))
    seller = page.locator("[name='is:supplier_name']")
    seller.fill("Công ty Khác")
    press(page, button)
    expect(page.locator(".break")).to_contain_text("Nothing was approved")
    expect(seller).to_have_value("Công ty Khác")
    seller.press("Enter")
    expect(page.locator(".changes")).to_contain_text("Công ty Giặt Mẫu")
    expect(page.locator(".badge")).to_have_text("To review")
    press(page, "Approve")
    expect(page.locator(".break")).to_contain_text("corrected")
    assert written(books) == (0, 0)


def test_a_likeness_is_posted_with_a_reason_and_then_reversed(person, books):
    page, other = person("accountant"), person("controller")
    for number in ("1", "2"):
        open_document(page, books, approved(books, doc_no=number))
        press(page, "Post it")
    page.get_by_label("Why post it").fill("Two loads that day")
    page.keyboard.press("Enter")
    expect(page.locator(".break")).to_contain_text("Nothing was posted")
    press(page, "Post it")
    page.get_by_text("Reverse it").click()
    page.get_by_label("Reason").fill("It was one load after all")
    press(page, "Ask for the reversal")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Reversal 2")
    other.goto(page.url)
    press(other, "Post it")
    other.get_by_role("link", name="The document").click()
    expect(other.locator(".badge")).to_have_text("Reversed")


def test_lock_and_download_take_the_month_in_the_picker_and_a_double_click_acts_once(
    person, books, native
):
    native.post("PC-1", date(2026, 7, 3), "6410", "1000", 500)
    page = person("controller")
    expect(page.get_by_label("Month")).to_have_value("2026-07")
    page.get_by_label("Month").fill("2026-01")
    with page.expect_download() as download:
        press(page, "Download the pack")
    assert download.value.suggested_filename == "close-2026-01.zip"
    press(page, "Lock the month")
    expect(page.get_by_role("heading", level=1)).to_have_text("Lock 2026-01?")
    page.get_by_label("Reason").fill("Only capital was paid in")
    # The second click comes while the first request is at work, and the browser drops that one.
    page.get_by_role("button", name="Lock 2026-01").evaluate(
        "button => { button.click(); setTimeout(() => button.click(), 200) }"
    )
    expect(page.locator("form .badge")).to_have_text("2026-01 is locked")
    with books.connect() as db:
        query = "select subject from ledger.event_stream where org = %s and event_type = %s"
        assert db.execute(query, [books.org, "period_locked"]).fetchall() == [("2026-01",)]
