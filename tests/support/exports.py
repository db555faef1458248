"""A company whose books are kept elsewhere, and the raw exports that its software would print."""

from calendar import monthrange
from collections import Counter, defaultdict

from agents.intake.source import ReadOptions
from evals.books import Book
from orchestration.importing import ImportRequest, import_files

AMOUNTS = "Số dư đầu kỳ,,Phát sinh,,Số dư cuối kỳ,"
SIDES = "Nợ,Có,Nợ,Có,Nợ,Có"


class Source:
    """`openings` and `vouchers` are the truth. Months are those of 2026."""

    def __init__(self, book: Book):
        self.book = book
        self.openings = []  # account, party, amount
        self.vouchers = []  # number, day as MM-DD, debit account, credit account, amount, party

    def journal(self, first, last=None, *, without=(), depth=9):
        rows = [
            f"2026-{day},{number},{debit[:depth]},{credit[:depth]},{amount},{party}\n"
            for number, day, debit, credit, amount, party in self.vouchers
            if first <= int(day[:2]) <= (last or first) and number not in without
        ]
        return "Ngày hạch toán,Số chứng từ,TK Nợ,TK Có,Số tiền,Mã đối tượng\n" + "".join(rows)

    def trial_balance(self, first, last=None, *, depth=9, without=()):
        def rows_of(account, party):
            return {account[:length] for length in range(3, depth + 1)} - set(without)

        rows = self._rows(first, last, rows_of)
        header = f"Số tài khoản,Tên tài khoản,{AMOUNTS}\n,,{SIDES}\n"
        return _title(first, last) + header + "".join(f"{key},,{row}\n" for key, row in rows)

    def summary(self, control, month):
        rows = self._rows(month, None, lambda account, party: [party] * (account == control))
        title = f"TỔNG HỢP CÔNG NỢ\nTài khoản: {control}\n{_title(month, None)}"
        header = f"Mã đối tượng,Tên đối tượng,{AMOUNTS}\n,,{SIDES}\n"
        return title + header + "".join(f"{key},Tên {key},{row}\n" for key, row in rows)

    def _rows(self, first, last, keys_of):
        figures = defaultdict(Counter)
        for account, party, amount in self.openings:
            for key in keys_of(account, party):
                figures[key]["opening"] += amount
        for _, day, debit, credit, amount, party in self.vouchers:
            for account, side, sign in ((debit, "debit", 1), (credit, "credit", -1)):
                for key in keys_of(account, party):
                    if int(day[:2]) < first:
                        figures[key]["opening"] += sign * amount
                    elif int(day[:2]) <= (last or first):
                        figures[key][side] += amount
        for key, own in sorted(figures.items()):
            closing = own["opening"] + own["debit"] - own["credit"]
            cells = (*_sides(own["opening"]), own["debit"], own["credit"], *_sides(closing))
            yield key, ",".join(map(str, cells))

    def load(self, *texts, amend=False, **options):
        self.book.folder.mkdir(exist_ok=True)
        paths = [self.book.folder / f"export {number}.csv" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        request = ImportRequest(paths, self.book.org, ReadOptions(**options), amend)
        return import_files(self.book.database, request)

    def result(self, code, month=7):
        [result] = self.book.sweep(code, period=f"2026-{month:02}").results
        return result

    def report(self, month):
        rows = self.book.trial_balance(f"2026-{month:02}").accounts
        figures = {row.account: (row.opening, row.debit, row.credit) for row in rows}
        return {account: own for account, own in figures.items() if any(own)}


def _title(first, last):
    last = last or first
    return f"Từ ngày 01/{first:02}/2026 đến ngày {monthrange(2026, last)[1]}/{last:02}/2026\n"


def _sides(balance):
    return max(balance, 0), max(-balance, 0)
