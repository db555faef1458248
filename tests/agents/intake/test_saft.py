from datetime import date
from decimal import Decimal

import pytest

from agents.intake.source import blocks

OECD = """<?xml version="1.0"?>
<s:AuditFile xmlns:s="urn:any"><s:Header><AuditFileCountry>RO</AuditFileCountry>
<Company><RegistrationNumber>123</RegistrationNumber><Name>Țesătoria</Name></Company>
<DefaultCurrencyCode>RON</DefaultCurrencyCode>
<SelectionCriteria><PeriodStart>7</PeriodStart><PeriodStartYear>2026</PeriodStartYear>
<PeriodEnd>7</PeriodEnd><PeriodEndYear>2026</PeriodEndYear></SelectionCriteria></s:Header>
<MasterFiles><GeneralLedgerAccounts><Account><AccountID>401</AccountID>
<AccountDescription>Furnizori</AccountDescription><OpeningCreditBalance>10</OpeningCreditBalance>
<ClosingCreditBalance>60</ClosingCreditBalance></Account></GeneralLedgerAccounts>
<Suppliers><Supplier><CompanyStructure><RegistrationNumber>77</RegistrationNumber><Name>Ion</Name>
</CompanyStructure><SupplierID>S1</SupplierID></Supplier></Suppliers></MasterFiles>
<GeneralLedgerEntries><NumberOfEntries>1</NumberOfEntries><TotalDebit>50</TotalDebit>
<TotalCredit>50.00</TotalCredit><Journal><JournalID>J</JournalID>
<Transaction><TransactionID>T1</TransactionID><TransactionDate>2026-06-28</TransactionDate>
<SystemEntryDate>2026-07-03</SystemEntryDate><GLPostingDate>2026-07-02</GLPostingDate>
<TransactionLine><AccountID>628</AccountID><SupplierID>0</SupplierID>
<Analysis><AnalysisType>Project</AnalysisType><AnalysisID>P7</AnalysisID></Analysis>
<DebitAmount><Amount>50</Amount><CurrencyCode>RON</CurrencyCode></DebitAmount></TransactionLine>
<TransactionLine><AccountID>401</AccountID><SupplierID>S1</SupplierID><CreditAmount>
<Amount>50</Amount><CurrencyCode>EUR</CurrencyCode><CurrencyAmount>10</CurrencyAmount>
</CreditAmount></TransactionLine></Transaction></Journal></GeneralLedgerEntries>
<SourceDocuments><Payments><NumberOfEntries>9</NumberOfEntries></Payments></SourceDocuments>
</s:AuditFile>"""

PORTUGAL = """<?xml version="1.0" encoding="Windows-1252"?>
<AuditFile xmlns="urn:pt"><Header><CompanyID>Porto 5</CompanyID>
<TaxRegistrationNumber>500</TaxRegistrationNumber><CompanyName>São João</CompanyName>
<CompanyAddress><Country>PT</Country></CompanyAddress><StartDate>2026-07-01</StartDate>
<EndDate>2026-07-31</EndDate><CurrencyCode>EUR</CurrencyCode></Header>
<MasterFiles><GeneralLedgerAccounts>
<Account><AccountID>21</AccountID><GroupingCategory>GR</GroupingCategory></Account>
<Account><AccountID>211</AccountID><ClosingDebitBalance>9</ClosingDebitBalance>
<ClosingCreditBalance>1.5</ClosingCreditBalance><GroupingCategory>GM</GroupingCategory></Account>
</GeneralLedgerAccounts><Customer><CustomerID>C1</CustomerID><CustomerTaxID>9</CustomerTaxID>
<CompanyName>Ana</CompanyName></Customer></MasterFiles>
<GeneralLedgerEntries><Journal><JournalID>V</JournalID><Transaction>
<TransactionID>2026-08-01 V 1</TransactionID><TransactionDate>2026-08-01</TransactionDate>
<CustomerID>C1</CustomerID><Lines><DebitLine><AccountID>211</AccountID>
<SystemEntryDate>2026-08-01T09:30:00</SystemEntryDate><DebitAmount>7.5</DebitAmount></DebitLine>
<CreditLine><AccountID>711</AccountID><CreditAmount>7.5</CreditAmount></CreditLine></Lines>
</Transaction></Journal></GeneralLedgerEntries></AuditFile>""".encode("cp1252")


def test_oecd(read):
    book = read({"saft.xml": OECD})
    assert (book.org, book.base_currency) == ("123", "RON")
    assert book.settings == {"name": "Țesătoria", "jurisdiction": "RO"}
    (voucher,) = book.vouchers
    assert (voucher.journal, voucher.number, voucher.place.row) == ("J", "T1", 14)
    assert (voucher.date, voucher.document_date) == (date(2026, 7, 2), date(2026, 6, 28))
    cost, debt = voucher.lines
    assert (cost.party, cost.currency, cost.dimensions) == (None, None, {"project": "P7"})
    assert (debt.credit, debt.party, debt.currency, debt.foreign_amount) == (50, "S1", "EUR", 10)
    assert book.seen_accounts == {"401": "Furnizori", "628": None}
    assert book.seen_parties == {"S1": {"name": "Ion", "tax_code": "77"}}
    ((stated,),) = book.tables.values()
    assert (stated.values["opening"], stated.values["closing"]) == (-10, -60)
    assert book.spans == [(stated.values["from_date"], stated.values["date"])]


def test_a_long_file_is_packed_away_as_it_is_read_and_gives_the_same_blocks(read, monkeypatch):
    one = OECD[OECD.index("<Transaction>") : OECD.index("</Journal>")]
    text = OECD.replace(one, "".join(one.replace("T1", f"T{n}") for n in range(100)))
    text = text.replace("Entries>1<", "Entries>100<").replace(">50</Total", ">5000</Total")
    files = {"saft.xml": text.replace("50.00", "5000")}
    monkeypatch.setattr(blocks, "SIZE", 4)
    packed = read(files).vouchers
    monkeypatch.setattr(type(packed), "shelve", lambda _journal, vouchers: vouchers)
    whole = read(files).vouchers
    assert len(packed) == 100
    assert [one.lines for one in packed] == [one.lines for one in whole]
    assert [one.digest for one in packed.blocks] == [one.digest for one in whole.blocks]
    assert packed[0] is not packed[0] and whole[0] is whole[0]


def test_portugal(read):
    book = read({"saft.xml": PORTUGAL})
    assert (book.org, book.settings["name"]) == ("500", "São João")
    (voucher,) = book.vouchers
    assert [(line.debit - line.credit, line.party) for line in voucher.lines] == [
        (Decimal("7.5"), "C1"),
        (Decimal("-7.5"), "C1"),
    ]
    assert str(voucher.entered_at) == "2026-08-01 09:30:00"
    (stated,) = book.tables["stated_balances"]
    assert (stated.values["closing"], stated.values["date"]) == (Decimal("7.5"), date(2026, 7, 31))
    assert book.spans == [(date(2026, 7, 1), date(2026, 8, 31))]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<TotalDebit>50", "<TotalDebit>51", "row 12, column TotalDebit"),
        ("<NumberOfEntries>1", "<NumberOfEntries>2", "column NumberOfEntries"),
        ("<Amount>50", "<Amount>NaN", "not an amount"),
        ("<AccountID>628</AccountID>", "", "AccountID is missing"),
        ("2026-06-28", "0001-01-01", "not a date"),
        ("</s:AuditFile>", "", "not well-formed"),
        ("s:AuditFile", "s:Invoice", "not SAF-T"),
        ('"1.0"?>', '"1.0" encoding="nonesuch"?>', "encoding"),
        ("?>", '?><!DOCTYPE a [<!ENTITY b "c">]>', "entities"),
    ],
)
def test_refusals(refusal, old, new, message):
    assert message in str(refusal({"saft.xml": OECD.replace(old, new)}, named=True))
