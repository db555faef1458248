"""Reads SAF-T Financial: the OECD schema, and its national kin from Norway to Portugal."""

import re
from datetime import date, datetime
from decimal import Decimal

from agents.intake.dates import YEARS, date_readings, month_span, read_month
from agents.intake.errors import Problem, Problems
from agents.intake.numbers import LIMIT, ZERO, currency_code
from agents.intake.source import Place, SourceBook, SourceFile, SourceLine, SourceRow, Voucher
from agents.intake.text import quoted, word
from agents.intake.xml_parts import Node, stream
from ledger_writer.records import KINDS, Value

_ENTRIES = "GeneralLedgerEntries"
_TOTALS = ("NumberOfEntries", "TotalDebit", "TotalCredit")
_LINES = ("Line", "TransactionLine", "DebitLine", "CreditLine")
# Portugal lists the accounts that only add up others, and keeping them would count money twice.
_GROUPING = ("GR", "GA", "AR", "AA")
_DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?", re.ASCII)


def read_saft(file: SourceFile) -> SourceBook:
    """Raises OtherRootError for XML of another kind."""
    return _Reader(file).read()


class _Reader:
    def __init__(self, file: SourceFile) -> None:
        self._file = file
        self._book = SourceBook()
        self._problems = Problems()
        self._selection: tuple[date, date] | None = None
        self._balances: list[tuple[str, Decimal | None, Decimal | None, int]] = []
        self._stated: dict[str, Node] = {}
        self._journal: str | None = None
        self._vouchers: list[Voucher] = []

    def read(self) -> SourceBook:
        handlers = {
            "Header": self._header,
            "MasterFiles/GeneralLedgerAccounts/Account": self._account,
            "MasterFiles/GeneralLedger": self._account,
            f"{_ENTRIES}/Journal/JournalID": self._journal_id,
            f"{_ENTRIES}/Journal/Transaction": self._transaction,
        }
        for party in ("Customer", "Supplier"):
            handlers[f"MasterFiles/{party}"] = handlers[f"MasterFiles/{party}s/{party}"] = (
                self._party
            )
        handlers |= {f"{_ENTRIES}/{total}": self._total for total in _TOTALS}
        stream(self._file, "AuditFile", handlers)
        if not (self._vouchers or self._stated or self._balances):
            cause = "is SAF-T, but holds neither general ledger accounts nor entries"
            self._problems.add(Problem(self._file.path.name, cause))
        if not self._problems.count:
            self._check_totals()
        self._problems.raise_if_any()
        days = [voucher.date for voucher in self._vouchers] + list(self._selection or ())
        span = month_span(min(days), max(days)) if days else None
        if self._vouchers or self._stated:
            self._book.vouchers = self._vouchers
            self._book.spans = [span] if span else []
        self._state_balances(self._selection or span)
        return self._book

    def _header(self, node: Node) -> None:
        book = self._book
        book.org = node.get("Company/RegistrationNumber", "TaxRegistrationNumber", "CompanyID")
        book.base_currency = self._currency(node.find("DefaultCurrencyCode", "CurrencyCode"))
        if name := node.get("Company/Name", "CompanyName"):
            book.settings["name"] = name
        if country := node.get(
            "AuditFileCountry", "Company/Address/Country", "CompanyAddress/Country"
        ):
            book.settings["jurisdiction"] = country.upper()
        criteria = node.find("SelectionCriteria") or node
        first = self._date(criteria.find("SelectionStartDate", "StartDate"))
        last = self._date(criteria.find("SelectionEndDate", "EndDate"))
        first = first or self._period(criteria, "PeriodStart")
        if not last and (month := self._period(criteria, "PeriodEnd")):
            last = month_span(month, month)[1]
        if first and last and first > last:
            self._report(criteria, f"the selection starts on {first}, after its end on {last}")
        elif first and last:
            self._selection = (first, last)

    def _period(self, criteria: Node, tag: str) -> date | None:
        period, year = criteria.get(tag), criteria.get(f"{tag}Year")
        if not period or not year:
            return None
        # Periods 0 and 13 hold a year's opening and closing entries.
        number = min(max(int(period), 1), 12) if re.fullmatch(r"\d\d?", period) else period
        month = read_month(f"{year}-{number}")
        if isinstance(month, date):
            return month
        self._report(criteria, f"{tag} {quoted(period)} of {quoted(year)} is not a month")
        return None

    def _account(self, node: Node) -> None:
        account = self._required(node, "AccountID")
        if account and node.get("GroupingCategory") not in _GROUPING:
            self._book.seen_accounts[account] = node.get("AccountDescription")
            opening, closing = self._balance(node, "Opening"), self._balance(node, "Closing")
            self._balances.append((account, opening, closing, node.row))

    def _balance(self, node: Node, when: str) -> Decimal | None:
        debit, credit = (self._number(node.find(f"{when}{s}Balance")) for s in ("Debit", "Credit"))
        return None if debit is None and credit is None else (debit or ZERO) - (credit or ZERO)

    def _party(self, node: Node) -> None:
        if party := node.get(f"{node.tag}ID"):
            about = node.find("CompanyStructure") or node
            tax_code = about.get(
                "TaxRegistration/TaxRegistrationNumber", f"{node.tag}TaxID", "RegistrationNumber"
            )
            values: dict[str, Value] = {
                "name": about.get("Name", "CompanyName"),
                "tax_code": tax_code,
            }
            if self._book.seen_parties.setdefault(party, values)["name"] != values["name"]:
                self._book.notes.append(
                    f"{self._file.path.name}: two parties have the code {party}; both were read "
                    "as the first."
                )

    def _journal_id(self, node: Node) -> None:
        self._journal = node.text or None

    def _total(self, node: Node) -> None:
        self._stated[node.tag] = node

    def _transaction(self, node: Node) -> None:
        number = self._required(node, "TransactionID")
        written, posted = (
            self._date(node.find(tag)) for tag in ("TransactionDate", "GLPostingDate")
        )
        day = written or posted
        if not self._selected(written) and self._selected(posted):
            day = posted
        if not node.find("TransactionDate", "GLPostingDate"):
            self._required(node, "TransactionDate")
        nodes = list((node.find("Lines") or node).all(*_LINES))
        lines = [line for one in nodes if (line := self._line(one, node))]
        if number and day:
            entered = (one.find("SystemEntryDate") for one in (node, *nodes))
            self._vouchers.append(
                Voucher(
                    number,
                    day,
                    lines,
                    Place(self._file, None, node.row),
                    journal=self._journal,
                    voucher_type=node.get("VoucherType", "TransactionType"),
                    posted_by=node.get("SourceID"),
                    document_date=written if written != day else None,
                    entered_at=self._moment(next(filter(None, entered), None), node),
                )
            )

    def _selected(self, day: date | None) -> bool:
        return bool(day and self._selection and self._selection[0] <= day <= self._selection[1])

    def _line(self, node: Node, transaction: Node) -> SourceLine | None:
        account = self._required(node, "AccountID")
        sides = [node.find("DebitAmount"), node.find("CreditAmount")]
        amounts = [side and self._number(side.find("Amount") or side) for side in sides]
        used = sides[1] if amounts[1] or not sides[0] else sides[0]
        if not used:
            self._report(node, "the line has neither DebitAmount nor CreditAmount")
        if not account or not used:
            return None
        currency = self._currency(used.find("CurrencyCode"))
        if currency == self._book.base_currency:
            currency = None
        dimensions: dict[str, str] = {}
        for analysis in node.all("Analysis"):
            name, value = word(analysis.get("AnalysisType") or ""), analysis.get("AnalysisID")
            if name and value:
                dimensions[name] = f"{dimensions[name]},{value}" if name in dimensions else value
        parties = (
            one.get(tag) for one in (node, transaction) for tag in ("SupplierID", "CustomerID")
        )
        self._book.seen_accounts.setdefault(account, None)
        return SourceLine(
            account,
            amounts[0] or ZERO,
            amounts[1] or ZERO,
            node.row,
            # Romania requires both codes, and writes 0 for the one that does not apply.
            party=next((party for party in parties if party and party != "0"), None),
            document=node.get("ReferenceNumber", "SourceDocumentID"),
            memo=node.get("Description") or transaction.get("Description"),
            currency=currency,
            foreign_amount=self._number(used.find("CurrencyAmount")) if currency else None,
            dimensions=dimensions or None,
        )

    def _check_totals(self) -> None:
        lines = [line for voucher in self._vouchers for line in voucher.lines]
        debit, credit = sum(line.debit for line in lines), sum(line.credit for line in lines)
        for tag, read in zip(_TOTALS, (len(self._vouchers), debit, credit), strict=True):
            node = self._stated.get(tag)
            if node and node.text and self._number(node) not in (None, read):
                self._report(node, f"the file states {node.text}, but its entries come to {read}")

    def _state_balances(self, span: tuple[date, date] | None) -> None:
        if not self._balances:
            return
        if span is None:
            self._book.notes.append(
                f"{self._file.path.name}: its balances have no dates; not read."
            )
            return
        blank = dict.fromkeys(KINDS["stated_balances"].field_names)
        dated: dict[str, Value] = {**blank, "from_date": span[0], "date": span[1]}
        self._book.tables["stated_balances"] = [
            SourceRow(
                {**dated, "account": account, "opening": opening, "closing": closing},
                Place(self._file, None, row),
            )
            for account, opening, closing, row in self._balances
        ]

    def _required(self, node: Node, tag: str) -> str | None:
        if not (value := node.get(tag)):
            self._report(node, f"{tag} is missing")
        return value

    def _number(self, node: Node | None) -> Decimal | None:
        if node is None:
            return None
        if _DECIMAL.fullmatch(node.text) and abs(value := Decimal(node.text)) < LIMIT:
            return Decimal(f"{value:f}")
        self._report(
            node, f"{quoted(node.text)} is not an amount such as 1234.50, of up to 15 digits"
        )
        return None

    def _currency(self, node: Node | None) -> str | None:
        code = currency_code(node.text) if node else None
        if node and not code:
            self._report(node, f"{quoted(node.text)} is not a currency code")
        return code

    def _date(self, node: Node | None) -> date | None:
        if node is None:
            return None
        day, other = date_readings(node.text)
        if isinstance(day, date) and day == other:
            return day
        self._report(
            node, f"{quoted(node.text)} is not a date such as 2026-07-31, from 1900 to 2199"
        )
        return None

    def _moment(self, node: Node | None, transaction: Node) -> datetime | None:
        if node is None or (day := self._date(node)) is None:
            return None
        time = transaction.get("SystemEntryTime") or node.text.partition("T")[2] or "00:00"
        try:
            moment = datetime.fromisoformat(time if "T" in time else f"{day}T{time}")
        except ValueError:
            moment = None
        if moment is None or moment.year not in YEARS:
            self._report(node, f"{quoted(time)} is not a time such as 14:30:00")
        return moment

    def _report(self, node: Node, cause: str) -> None:
        self._problems.add(Problem(self._file.path.name, cause, node.row, node.tag))
