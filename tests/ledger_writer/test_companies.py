import pytest

from ledger_writer import BookKindError, Company, CompanyError, CurrencyError


def test_creating_a_company_again_changes_nothing(book):
    before = book.contents()
    with book.writer() as writer:
        assert writer.create_company(book.org, "eur", created_by="mai") == (book.org, "EUR", 2)
    assert book.contents() == before


def test_the_base_currency_never_changes(book):
    with book.refuses(CompanyError, match="keeps its books in EUR") as writer:
        writer.create_company(book.org, "VND", created_by="lan")


@pytest.mark.parametrize(("currency", "decimals"), [("VND", 0), ("KWD", 3), ("CLF", 4)])
def test_the_minor_unit_comes_from_the_currency(book, currency, decimals):
    name = f"May Đông & Co. ({book.org})"
    with book.writer() as writer:
        company = writer.create_company(name, currency, created_by="lan")
    assert company == Company(name, currency, decimals)


def test_the_base_currency_must_exist(book):
    with book.refuses(CurrencyError) as writer:
        writer.create_company(f"{book.org}-2", "DONG", created_by="lan")


@pytest.mark.parametrize("name", ["", " acme", "acme ", "a/b", "o'neil", "a\x00", "x" * 81, None])
def test_an_unusable_name_is_refused(book, name):
    with book.refuses(CompanyError, match="cannot name a company") as writer:
        writer.create_company(name, "EUR", created_by="lan")


def test_an_unknown_company_takes_nothing(book):
    unknown = f"{book.org}-unknown"
    with book.refuses(CompanyError, match="no company") as writer:
        writer.post_entry(book.request(org=unknown))
    with book.refuses(CompanyError, match="no company") as writer:
        writer.add_records(unknown, "parties", [], actor="lan")
    with book.refuses(CompanyError, match="no company") as writer:
        writer.lock_period(unknown, "2026-07", actor="mai")


@pytest.mark.parametrize(("first", "second"), [("import", "manual"), ("manual", "import")])
def test_the_first_entry_settles_whether_a_book_is_a_mirror(book, first, second):
    requests = [book.request(source_type=first), book.request(source_type=second)]
    with book.refuses(BookKindError) as writer:
        writer.post_entries(requests)
    book.post(source_type=first)
    with book.refuses(BookKindError) as writer:
        writer.post_entry(requests[1])
