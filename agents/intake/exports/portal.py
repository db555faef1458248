"""The columns of the tax portal's invoice list."""

from collections.abc import Collection

from agents.intake.layouts import layout_of
from ledger_writer.records import Type
from ledger_writer.records.declaration import optional, required


def _party_names(role: str, other_role: str, *english: str) -> tuple[tuple[str, ...], ...]:
    """The names of a party's tax code column, and of its name column."""
    return (
        (
            f"MST {role}/MST {other_role}",
            f"MST {role}/{other_role}",
            f"MST {role}",
            f"mã số thuế {role}",
            f"MST {other_role}",
            f"MST {role.replace('người', 'bên')}",
            *(f"{party} tax {code}" for party in english for code in ("code", "id")),
        ),
        (
            f"tên {role}/tên {other_role}",
            f"tên {role}/{other_role}",
            f"tên {role}",
            f"tên {other_role}",
            f"tên {role.replace('người', 'bên')}",
            role,
            *(f"{party} name" for party in english),
            *english,
        ),
    )


_SELLER = _party_names("người bán", "người xuất hàng", "seller")
_BUYER = _party_names("người mua", "người nhận hàng", "buyer")
_NAMES = {
    "form": ("ký hiệu mẫu số", "ký hiệu mẫu số hóa đơn", "mẫu số", "mẫu số hóa đơn"),
    "serial": ("ký hiệu hóa đơn", "ký hiệu HĐ", "ký hiệu", "invoice serial", "series"),
    "number": ("số hóa đơn", "số HĐ", "invoice number", "invoice no"),
    "date": ("ngày lập", "ngày lập hóa đơn", "ngày hóa đơn", "ngày HĐ", "invoice date"),
    "seller_tax_code": _SELLER[0],
    "seller_name": _SELLER[1],
    "seller_address": ("địa chỉ người bán",),
    "buyer_tax_code": _BUYER[0],
    "buyer_name": _BUYER[1],
    "net": ("tổng tiền chưa thuế", "tiền chưa thuế", "tổng tiền trước thuế", "net amount"),
    "vat": ("tổng tiền thuế", "tiền thuế", "tiền thuế GTGT", "thuế GTGT", "vat amount"),
    "total": ("tổng tiền thanh toán", "tổng thanh toán", "tổng tiền", "total amount"),
    "currency": ("đơn vị tiền tệ", "loại tiền", "tiền tệ"),
    "rate": ("tỷ giá", "tỉ giá", "exchange rate"),
    "status": ("trạng thái hóa đơn", "trạng thái HĐ", "trạng thái", "invoice status"),
    "outcome": ("kết quả kiểm tra hóa đơn", "kết quả kiểm tra"),
    "voucher": ("số chứng từ", "số CT"),
}
_FIELDS = (
    optional("side", Type.WORD, "Which list the row is of.", ("purchase", "sale")),
    optional("form", Type.TEXT, "The form digit."),
    required("serial", Type.TEXT, "The serial."),
    required("number", Type.TEXT, "The invoice's number."),
    required("date", Type.DATE, "Its date."),
    optional("seller_tax_code", Type.TEXT, "The seller's tax code."),
    optional("seller_name", Type.TEXT, "The seller's name."),
    optional("seller_address", Type.TEXT, "Only a list of purchases has it."),
    optional("buyer_tax_code", Type.TEXT, "The buyer's tax code."),
    optional("buyer_name", Type.TEXT, "The buyer's name."),
    optional("net", Type.MONEY, "Amount before VAT."),
    optional("vat", Type.MONEY, "VAT."),
    required("total", Type.MONEY, "Amount payable."),
    optional("currency", Type.CURRENCY, "Currency of the amounts."),
    # The portal writes "1.0" as text, which says nothing of how the amounts beside it are spelt.
    optional("rate", Type.TEXT, "Dong per unit of that currency."),
    optional("status", Type.TEXT, "What has become of it."),
    optional("outcome", Type.TEXT, "Whether the tax office accepted it."),
    optional("voucher", Type.TEXT, "The book's own number for it."),
)

LAYOUT = layout_of("portal", _FIELDS, _NAMES, {})


def fits(columns: Collection[str], journal_columns: Collection[str]) -> bool:
    """`journal_columns` are those found when the same sheet is taken for a journal.

    The book's own VAT schedule has most of these columns, and would always agree with the book.
    """
    names_a_party = "seller_tax_code" in columns or "buyer_tax_code" in columns
    from_the_book = "voucher" in columns or not {"account", "debit_account"}.isdisjoint(
        journal_columns
    )
    return names_a_party and ("status" in columns or not from_the_book)
