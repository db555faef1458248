"""Everyone that the company deals with. All are made up."""

from collections.abc import Iterator
from itertools import count

from orchestration.demo.core.book import Book


class Parties:
    """A bigger book has more regular ones."""

    def __init__(self, book: Book, regulars: int) -> None:
        self._book = book
        self._tax_codes = _tax_codes()
        self.suppliers = self._many("NCC", "Công ty Vải Mẫu", regulars)
        self.trimmers = self._many("PL", "Công ty Phụ Liệu Mẫu", regulars // 3)
        self.shop = self._local("CH01", "Cửa hàng Tạp Phẩm Mẫu")
        self.furnisher = self._local("CH02", "Cửa hàng Nội Thất Mẫu")
        self.toolmaker = self._local("CC01", "Công ty Thiết Bị May Mẫu")
        self.telecom = self._local("DV01", "Công ty Viễn Thông Mẫu")
        self.water = self._local("DV02", "Công ty Nước Sạch Mẫu")
        self.school = self._local("DV03", "Trung tâm Dạy Nghề Mẫu")
        self.club = self._local("DV04", "Câu lạc bộ Giải Trí Mẫu")
        self.landlord = self._local("DV05", "Công ty Kho Bãi Mẫu")
        self.power = self._local("DV06", "Công ty Điện Mẫu")
        self.carrier = self._local("DV07", "Công ty Vận Tải Mẫu")
        self.insurer = self._local("DV08", "Công ty Bảo Hiểm Mẫu")
        self.household = self.add("HKD01", "Hộ kinh doanh Thêu Mẫu", "000000000001")
        self.foreign_mill = self.add("NN01", "Example Textile Mill Ltd")
        self.contractor = self.add("NN02", "Example Pattern Design Ltd")
        self.customers = self._many("KH", "Công ty Thời Trang Mẫu", regulars)
        self.importers = [
            self.add(f"XK{n:02d}", f"Example Apparel {n:02d} Inc") for n in range(1, regulars // 2)
        ]
        self.bank_a = self._local("NHA", "Ngân hàng Mẫu A")
        self.bank_b = self._local("NHB", "Ngân hàng Mẫu B")
        self.factor = self._local("TC01", "Công ty Tài Chính Mẫu")
        self.sister = self._local("TD01", "Công ty Bán Lẻ Ví Dụ")
        # With the kind of holder, and the stake in percent.
        self.shareholders = [
            (self.add("CD01", "Cổ đông Mẫu 01"), "individual", 45),
            (self.add("CD02", "Cổ đông Mẫu 02"), "individual", 25),
            (self._local("CD03", "Công ty Đầu Tư Mẫu"), "company", 20),
            (self.add("CD04", "Cổ đông Mẫu 04"), "individual", 10),
        ]

    def add(self, code: str, name: str, tax_code: str | None = None) -> str:
        self._book.add("parties", party=code, name=name, tax_code=tax_code)
        return code

    def _local(self, code: str, name: str) -> str:
        return self.add(code, name, next(self._tax_codes))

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
