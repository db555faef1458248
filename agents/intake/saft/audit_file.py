"""Reads SAF-T Financial: the OECD schema, and its national kin from Norway to Portugal."""

import sys
from datetime import date
from decimal import Decimal

from agents.intake.formats.dates import month_span
from agents.intake.formats.numbers import ZERO
from agents.intake.formats.sheet import CellPool
from agents.intake.formats.xml_parts import Node, stream
from agents.intake.formats.xml_values import NodeValues
from agents.intake.source import Place, SourceBook, SourceFile, SourceLine, SourceRow, Voucher
from agents.intake.source.errors import Problem, Problems
from agents.text import word
from agents.text.messages import msg
from ledger_writer.records import KINDS, Value

_ENTRIES = "GeneralLedgerEntries"
_TOTALS = ("NumberOfEntries", "TotalDebit", "TotalCredit")
_LINES = ("Line", "TransactionLine", "DebitLine", "CreditLine")
# Portugal lists the accounts that only add up others, and keeping them would count money twice.
_GROUPING = ("GR", "GA", "AR", "AA")


class AuditFile:
    def __init__(self, file: SourceFile) -> None:
        self._file = file
        self._book = SourceBook()
        self._problems = Problems()
        self._values = NodeValues(file, self._problems)
        self._selection: tuple[date, date] | None = None
        self._balances: list[tuple[str, Decimal | None, Decimal | None, int]] = []
        self._stated: dict[str, Node] = {}
        self._journal: str | None = None
        self._vouchers: list[Voucher] = []  # the latest, which are not yet in the book
        self._days: set[date] = set()
        self._sums = dict.fromkeys(_TOTALS, ZERO)
        self._pool = CellPool[str | None]()

    def read(self) -> SourceBook:
        """Raises OtherRootError for XML of another kind."""
        handlers = {
            "Header": self._header,
            "MasterFiles/GeneralLedgerAccounts/Account": self._account,
            "MasterFiles/GeneralLedger": self._account,
            f"{_ENTRIES}/Journal/JournalID": self._journal_id,
            f"{_ENTRIES}/Journal/Transaction": self._transaction,
        }
        for party in ("Customer", "Supplier", "Customers/Customer", "Suppliers/Supplier"):
            handlers[f"MasterFiles/{party}"] = self._party
        handlers |= {f"{_ENTRIES}/{total}": self._total for total in _TOTALS}
        stream(self._file, "AuditFile", handlers)
        if not (self._days or self._stated or self._balances):
            cause = msg("is SAF-T, but holds neither general ledger accounts nor entries")
            self._problems.add(Problem(self._file.path.name, cause))
        if not self._problems.count:
            self._check_totals()
        self._problems.raise_if_any()
        days = [*self._days, *(self._selection or ())]
        span = month_span(min(days), max(days)) if days else None
        if self._vouchers or self._stated:
            self._book.journal().add(self._vouchers)
            self._book.spans = [span] if span else []
        self._state_balances(self._selection or span)
        return self._book

    def _header(self, node: Node) -> None:
        book = self._book
        book.org = node.get("Company/RegistrationNumber", "TaxRegistrationNumber", "CompanyID")
        book.base_currency = self._values.currency(node.find("DefaultCurrencyCode", "CurrencyCode"))
        if name := node.get("Company/Name", "CompanyName"):
            book.settings["name"] = name
        if country := node.get(
            "AuditFileCountry", "Company/Address/Country", "CompanyAddress/Country"
        ):
            book.settings["jurisdiction"] = country.upper()
        criteria = node.find("SelectionCriteria") or node
        first = self._values.day(criteria, "SelectionStartDate", "StartDate")
        last = self._values.day(criteria, "SelectionEndDate", "EndDate")
        first = first or self._values.period(criteria, "PeriodStart")
        if not last and (month := self._values.period(criteria, "PeriodEnd")):
            last = month_span(month)[1]
        if first and last and first > last:
            cause = msg(
                "the selection starts on {first}, after its end on {last}", first=first, last=last
            )
            self._values.report(criteria, cause)
        elif first and last:
            self._selection = (first, last)

    def _account(self, node: Node) -> None:
        account = self._values.required(node, "AccountID")
        if account and node.get("GroupingCategory") not in _GROUPING:
            self._book.seen_accounts[account] = node.get("AccountDescription")
            opening, closing = self._balance(node, "Opening"), self._balance(node, "Closing")
            self._balances.append((account, opening, closing, node.row))

    def _balance(self, node: Node, when: str) -> Decimal | None:
        debit, credit = (
            self._values.number(node.find(f"{when}{s}Balance")) for s in ("Debit", "Credit")
        )
        return None if debit is None and credit is None else (debit or ZERO) - (credit or ZERO)

    def _party(self, node: Node) -> None:
        if party := node.get(f"{node.tag}ID"):
            about = node.find("CompanyStructure") or node
            tax_code = about.get(
                "TaxRegistration/TaxRegistrationNumber", f"{node.tag}TaxID", "RegistrationNumber"
            )
            name = about.get("Name", "CompanyName")
            first = self._book.seen_parties.setdefault(party, {"name": name, "tax_code": tax_code})
            if first["name"] != name:
                note = msg(
                    "{name}: two parties have the code {party}; both were read as the first.",
                    name=self._file.path.name,
                    party=party,
                )
                self._book.notes.append(note)

    def _journal_id(self, node: Node) -> None:
        self._journal = node.text or None

    def _total(self, node: Node) -> None:
        self._stated[node.tag] = node

    def _transaction(self, node: Node) -> None:
        number = self._values.required(node, "TransactionID")
        written = self._values.day(node, "TransactionDate")
        posted = self._values.day(node, "GLPostingDate")
        day = written or posted
        if not self._selected(written) and self._selected(posted):
            day = posted
        if not node.find("TransactionDate", "GLPostingDate"):
            self._values.required(node, "TransactionDate")
        nodes = list((node.find("Lines") or node).all(*_LINES))
        lines = [line for one in nodes if (line := self._line(one, node))]
        if number and day:
            entered = next((one for one in (node, *nodes) if one.find("SystemEntryDate")), node)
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
                    entered_at=self._values.moment(entered, node),
                )
            )
            self._vouchers = self._book.journal().shelve(self._vouchers)
            self._days.add(day)
            amounts = sum(one.debit for one in lines), sum(one.credit for one in lines)
            for tag, amount in zip(_TOTALS, (1, *amounts), strict=True):
                self._sums[tag] += amount

    def _selected(self, day: date | None) -> bool:
        return bool(day and self._selection and self._selection[0] <= day <= self._selection[1])

    def _line(self, node: Node, transaction: Node) -> SourceLine | None:
        account = self._values.required(node, "AccountID")
        sides = [node.find("DebitAmount"), node.find("CreditAmount")]
        amounts = [side and self._values.number(side.find("Amount") or side) for side in sides]
        used = sides[1] if amounts[1] or not sides[0] else sides[0]
        if not used:
            self._values.report(node, msg("the line has neither DebitAmount nor CreditAmount"))
        if not account or not used:
            return None
        currency = self._values.currency(used.find("CurrencyCode"))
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
        # Romania requires both codes, and writes 0 for the one that does not apply.
        party = next((party for party in parties if party and party != "0"), None)
        document = node.get("ReferenceNumber", "SourceDocumentID")
        memo = node.get("Description") or transaction.get("Description")
        party, document, memo = self._pool.share([party, document, memo])
        return SourceLine(
            sys.intern(account),
            amounts[0] or ZERO,
            amounts[1] or ZERO,
            node.row,
            party=party,
            document=document,
            memo=memo,
            currency=currency,
            foreign_amount=self._values.number(used.find("CurrencyAmount")) if currency else None,
            dimensions=dimensions or None,
        )

    def _check_totals(self) -> None:
        for tag, read in self._sums.items():
            node = self._stated.get(tag)
            if node and node.text and self._values.number(node) not in (None, read):
                cause = msg(
                    "the file states {text}, but its entries come to {read}",
                    text=node.text,
                    read=read,
                )
                self._values.report(node, cause)

    def _state_balances(self, span: tuple[date, date] | None) -> None:
        if not self._balances:
            return
        if span is None:
            self._book.notes.append(
                msg("{name}: its balances have no dates; not read.", name=self._file.path.name)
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
