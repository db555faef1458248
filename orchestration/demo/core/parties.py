"""Everyone that the company deals with. All are made up."""

from collections.abc import Iterator
from itertools import count

from orchestration.demo.core.book import Book
from orchestration.demo.core.facts import FACTS


class Parties:
    """A bigger book has more regular ones."""

    def __init__(self, book: Book, regulars: int) -> None:
        self._book = book
        self._tax_codes = _tax_codes()
        self.suppliers = self._many("NCC", "Công ty Vải Mẫu", regulars)
        self.trimmers = self._many("PL", "Công ty Phụ Liệu Mẫu", regulars // 3)
        self._codes = self._named(FACTS["vendors"])
        self.customers = self._many("KH", "Công ty Thời Trang Mẫu", regulars)
        self.importers = [
            self.add(f"XK{n:02d}", f"Example Apparel {n:02d} Inc") for n in range(1, regulars // 2)
        ]
        self._codes |= self._named(FACTS["financiers"])
        # With the kind of holder, and the stake in percent.
        self.shareholders = [
            (self.add("CD01", "Cổ đông Mẫu 01"), "individual", 45),
            (self.add("CD02", "Cổ đông Mẫu 02"), "individual", 25),
            (self._local("CD03", "Công ty Đầu Tư Mẫu"), "company", 20),
            (self.add("CD04", "Cổ đông Mẫu 04"), "individual", 10),
        ]

    def __getitem__(self, role: str) -> str:
        """The code of a party that company.yml names."""
        return self._codes[role]

    def add(self, code: str, name: str, tax_code: str | None = None) -> str:
        self._book.add("parties", party=code, name=name, tax_code=tax_code)
        return code

    def _local(self, code: str, name: str) -> str:
        return self.add(code, name, next(self._tax_codes))

    def _named(self, listed: dict[str, list[str]]) -> dict[str, str]:
        return {
            role: self.add(*party) if len(party) > 2 else self._local(*party)
            for role, party in listed.items()
        }

    def _many(self, prefix: str, name: str, many: int) -> list[str]:
        return [self._local(f"{prefix}{n:02d}", f"{name} {n:02d}") for n in range(1, many + 1)]


def _tax_codes() -> Iterator[str]:
    """Codes that pass the check digit, under a province (00) that does not exist."""
    weights = (31, 29, 23, 19, 17, 13, 7, 5, 3)
    for serial in count(1):
        stem = f"{serial:09d}"
        check = 10 - sum(int(d) * w for d, w in zip(stem, weights, strict=True)) % 11
        if check < 10:
            yield f"{stem}{check}"
