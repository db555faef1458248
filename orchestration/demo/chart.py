"""Master data: the chart of accounts (Circular 99), the rails and the parties. All made up."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from orchestration.demo.book import Book

SETTINGS = {
    "org": "demo",
    "name": "Công ty May Ví Dụ",
    "base_currency": "VND",
    "jurisdiction": "VN",
    "regime": "C99",
}

ACCOUNTS = (
    ("1111", "Tiền mặt", "asset", "cash"),
    ("11211", "Tiền gửi VND, Ngân hàng Mẫu A", "asset", "bank"),
    ("11212", "Tiền gửi VND, Ngân hàng Mẫu B", "asset", "bank"),
    ("1122", "Tiền gửi USD, Ngân hàng Mẫu A", "asset", "bank"),
    ("113", "Tiền đang chuyển", "asset", "clearing"),
    ("131", "Phải thu của khách hàng", "asset", "ar_control"),
    ("1331", "Thuế GTGT được khấu trừ", "asset", "vat_input"),
    ("1388", "Phải thu khác", "asset", None),
    ("141", "Tạm ứng", "asset", "staff_advances"),
    ("152", "Nguyên liệu, vật liệu", "asset", None),
    ("153", "Công cụ, dụng cụ", "asset", None),
    ("211", "Tài sản cố định hữu hình", "asset", None),
    ("214", "Hao mòn tài sản cố định", "asset", None),
    ("244", "Ký quỹ, ký cược", "asset", "deposits_paid"),
    ("331", "Phải trả cho người bán", "liability", "ap_control"),
    ("33311", "Thuế GTGT đầu ra", "liability", "vat_output"),
    ("33312", "Thuế GTGT hàng nhập khẩu", "liability", None),
    ("3333", "Thuế xuất, nhập khẩu", "liability", None),
    ("3338", "Thuế nhà thầu nước ngoài", "liability", "fct_payable"),
    ("334", "Phải trả người lao động", "liability", None),
    ("3411", "Các khoản đi vay", "liability", None),
    ("344", "Nhận ký quỹ, ký cược", "liability", "deposits_received"),
    ("4111", "Vốn góp của chủ sở hữu", "equity", None),
    ("4211", "Lợi nhuận chưa phân phối năm trước", "equity", "retained_earnings"),
    ("4212", "Lợi nhuận chưa phân phối năm nay", "equity", "retained_earnings"),
    ("511", "Doanh thu bán hàng", "income", "sales"),
    ("5151", "Lãi tiền gửi", "income", None),
    ("5152", "Lãi chênh lệch tỷ giá", "income", "fx_difference"),
    ("521", "Các khoản giảm trừ doanh thu", "income", "sales_deductions"),
    ("632", "Giá vốn hàng bán", "expense", None),
    ("6351", "Chi phí lãi vay", "expense", None),
    ("6352", "Lỗ chênh lệch tỷ giá", "expense", "fx_difference"),
    ("641", "Chi phí bán hàng", "expense", None),
    ("642", "Chi phí quản lý doanh nghiệp", "expense", None),
    ("711", "Thu nhập khác", "income", "other_income"),
    ("911", "Xác định kết quả kinh doanh", "equity", "result_clearing"),
)


@dataclass(frozen=True)
class Rail:
    name: str
    kind: str
    currency: str
    account: str


MAIN_BANK = Rail("NHA-VND", "bank", "VND", "11211")
SECOND_BANK = Rail("NHB-VND", "bank", "VND", "11212")
USD_BANK = Rail("NHA-USD", "bank", "USD", "1122")
CASH_BOX = Rail("QUY", "cash", "VND", "1111")
RAILS = (MAIN_BANK, SECOND_BANK, USD_BANK, CASH_BOX)


class Parties:
    """Everyone that the company deals with. A bigger book has more regular ones."""

    def __init__(self, book: Book, regulars: int) -> None:
        self._book = book
        self._tax_codes = _tax_codes()
        self.suppliers = self._many("NCC", "Công ty Vải Mẫu", regulars)
        # Shops are only ever paid in cash, so their day totals are easy to keep in view.
        self.shops = self._many("CH", "Cửa hàng Tạp Phẩm Mẫu", regulars // 2)
        self.toolmakers = self._many("CC", "Công ty Dụng Cụ Mẫu", 2)
        self.trimmings = self._local("PL01", "Công ty Phụ Liệu Mẫu")
        self.telecom = self._local("DV01", "Công ty Viễn Thông Mẫu")
        self.water = self._local("DV02", "Công ty Nước Sạch Mẫu")
        self.school = self._local("DV03", "Trung tâm Dạy Nghề Mẫu")
        self.club = self._local("DV04", "Câu lạc bộ Giải Trí Mẫu")
        self.landlord = self._local("DV05", "Công ty Kho Bãi Mẫu")
        self.household = self._add("HKD01", "Hộ kinh doanh Thêu Mẫu", "000000000001")
        self.foreign_mill = self._add("NN01", "Example Textile Mill Ltd")
        self.contractor = self._add("NN02", "Example Pattern Design Ltd")
        self.customers = self._many("KH", "Công ty Thời Trang Mẫu", regulars)
        self.importers = [
            self._add(f"XK{n:02d}", f"Example Apparel {n:02d} Inc") for n in range(1, regulars // 2)
        ]
        self.staff = [self._add(f"NV{n:02d}", f"Nhân viên Mẫu {n:02d}") for n in range(1, 4)]

    def _add(self, code: str, name: str, tax_code: str | None = None) -> str:
        self._book.add("parties", party=code, name=name, tax_code=tax_code)
        return code

    def _local(self, code: str, name: str) -> str:
        return self._add(code, name, next(self._tax_codes))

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


def new_book(seed: int) -> Book:
    book = Book(seed, dict(SETTINGS))
    for code, name, account_type, role in ACCOUNTS:
        book.add("accounts", code=code, name=name, type=account_type, role=role)
    for rail in RAILS:
        book.add(
            "rails", rail=rail.name, kind=rail.kind, currency=rail.currency, account=rail.account
        )
    return book
