"""A small manufacturer that keeps only a journal, under Circular 99."""

from collections import Counter

from evals.books import Book, Row, cr, dr

OPENINGS = {
    "1111": 90_000_000,
    "1121": 2_000_000_000,
    "152": 300_000_000,
    "155": 400_000_000,
    "211": 1_200_000_000,
    "214": -240_000_000,
    "242": 60_000_000,
    "334": -89_500_000,
    "3383": -25_500_000,
    "3384": -4_500_000,
    "3386": -2_000_000,
    "4111": -3_688_500_000,
}


class Workshop:
    """Vouchers are dated by their day in `month`, and give each account's debit."""

    def __init__(self, book: Book, month: str = "2026-07") -> None:
        self.book, self.month = book, month
        book.settings["regime"] = "c99"
        book.tables["accounts"] = []
        for account, amount in OPENINGS.items():
            self.opens(account, amount, against=None)

    def opens(
        self, account: str, amount: int, against: str | None = "4111", **columns: object
    ) -> None:
        self.book.add("openings", date=f"{self.month}-01", **self._line(account, amount), **columns)
        if against:
            self.opens(against, -amount, against=None)

    def post(self, number: str, day: int, *lines: tuple[str, int], **columns: object) -> None:
        sides = [self._line(*line) for line in lines]
        self.book.entry(number, f"{self.month}-{day:02}", *sides, **columns)

    def move(
        self, number: str, day: int, debit: str, credit: str, amount: int, **columns: object
    ) -> None:
        self.post(number, day, (debit, amount), (credit, -amount), **columns)

    def buy(
        self, number: str, day: int, net: int, vat: int, credit: str = "331", **columns: object
    ) -> None:
        self.post(number, day, ("642", net), ("1331", vat), (credit, -net - vat), **columns)

    def sell(self, number: str, day: int, net: int, vat: int, **columns: object) -> None:
        self.post(number, day, ("131", net + vat), ("5112", -net), ("33311", -vat), **columns)

    def banked(
        self, number: str, day: int, account: str, amount: int, text: str, **columns: object
    ) -> None:
        """Money in, or out if negative, with the statement's line for it."""
        self.post(number, day, ("1121", amount), (account, -amount), **columns)
        line = {"date": f"{self.month}-{day:02}", "amount": amount, "description": text}
        earlier = sum(row["amount"] for row in self.book.tables.get("bank_lines", []))
        self.book.add(
            "bank_lines", rail="1121", balance=OPENINGS["1121"] + earlier + amount, **line
        )

    def trade(self) -> None:
        """The month's ordinary vouchers, with none of its closing entries."""
        for n in range(1, 6):
            net, sale = 61_234_500 + n * 1_111_100, {"party": f"KH{n}", "document": f"{n:07}"}
            self.sell(f"BH-{n}", 2 * n, net, net // 20, **sale)
            self.move(f"XK-{n}", 2 * n, "632", "155", net // 2, **sale)
        self.buy("MH-1", 3, 23_456_700, 2_345_670, party="NCC1", document="0000451")
        self.move("XK-VT", 4, "621", "152", 45_678_000)
        self.move("UNC-L", 5, "334", "1121", 89_500_000)
        self.post("UNC-BH", 20, *_funds(25_500_000, 4_500_000, 2_000_000), ("1121", -32_000_000))
        self.move("KH", 28, "627", "214", 10_000_000, memo="Khấu hao")
        self.move("PB", 28, "642", "242", 5_000_000, memo="Phân bổ")
        self.move("LUONG", 28, "622", "334", 100_000_000, memo="Tiền lương")
        self.post("BH-DN", 28, ("622", 21_500_000), *_funds(-17_500_000, -3_000_000, -1_000_000))
        self.post("BH-NV", 28, ("334", 10_500_000), *_funds(-8_000_000, -1_500_000, -1_000_000))

    def balances(self, *prefixes: str) -> list[tuple[str, int]]:
        held: Counter[str] = Counter()
        for row in self.book.tables["openings"] + self.book.tables["journal"]:
            held[row["account"]] += row.get("debit", 0) - row.get("credit", 0)
        return [(code, held[code]) for code in held if held[code] and code.startswith(prefixes)]

    def carry(self, number: str, to: str, *prefixes: str) -> None:
        held = self.balances(*prefixes)
        emptied = [(code, -amount) for code, amount in held]
        self.post(number, 28, (to, sum(amount for _, amount in held)), *emptied)

    def close(self) -> None:
        self.carry("KC-154", "154", "62")
        self.carry("KC-DT", "911", "5", "7")
        self.carry("KC-CP", "911", "6", "8")
        self.carry("KC-LAI", "4212", "911")

    def _line(self, account: str, amount: int) -> Row:
        if not self.book.rows("accounts", code=account):
            self.book.add("accounts", code=account)
        return dr(account, amount) if amount > 0 else cr(account, -amount)


def _funds(social: int, health: int, unemployment: int) -> list[tuple[str, int]]:
    return [("3383", social), ("3384", health), ("3386", unemployment)]


def trading(book: Book, month: str = "2026-07") -> Workshop:
    shop = Workshop(book, month)
    shop.trade()
    return shop
