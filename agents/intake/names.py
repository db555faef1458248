"""The names that columns go by. To read another program's export, add its names here.

Names are compared without case, diacritics or punctuation, and a field's own name always
counts. Where a file has several names of one field, the earliest listed wins. A name under two
fields goes to the first that needs it. A two-row header is listed as its group, then its column.
"""


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(";"))


_ACCOUNT = (
    "account code; account number; account no; account id; gl account; gl code; acct; "
    "ledger account; nominal code; tài khoản; số tài khoản; số hiệu tài khoản; số hiệu TK; "
    "mã tài khoản; mã TK; số TK; TK"
)
_PARTY = (
    "party code; party id; partner; partner code; customer code; supplier code; vendor code; "
    "mã đối tượng; mã ĐT; mã KH; mã khách; mã khách hàng; mã NCC; mã nhà cung cấp; đối tượng"
)
_POSTING_DATE = "posting date; entry date; ngày hạch toán; ngày ghi sổ; ngày tháng ghi sổ; ngày HT"
_DOCUMENT_DATE = "ngày chứng từ; ngày CT; chứng từ ngày tháng; chứng từ ngày; document date"
_DEBIT = "debit amount; debits; dr; phát sinh nợ; số phát sinh nợ; PS nợ; ghi nợ; số tiền nợ; nợ"
_CREDIT = "credit amount; credits; cr; phát sinh có; số phát sinh có; PS có; ghi có; số tiền có; có"
_CURRENCY = "currency code; ccy; loại tiền; mã ngoại tệ; mã NT; tiền tệ"
_TEXT = "narration; narrative; details; particulars; diễn giải; nội dung"

# The contra account (TK đối ứng) is left out on purpose: posting it would double the book.
JOURNAL = {
    "entry": _names(
        "entry no; entry number; entry id; voucher; voucher no; voucher number; journal no; "
        "journal number; journal id; journal entry; je; je no; je number; transaction id; "
        "transaction no; transaction number; trans #; trans no; txn id; số chứng từ; số CT; "
        "chứng từ số hiệu; chứng từ số; số hiệu chứng từ; số phiếu; số bút toán; chứng từ; "
        "document no; document number; doc no; number; reference; ref"
    ),
    "date": _names(
        f"{_POSTING_DATE}; gl date; journal date; transaction date; voucher date; ngày; "
        f"ngày tháng; {_DOCUMENT_DATE}"
    ),
    "account": _names(f"{_ACCOUNT}; account full name; distribution account; full name"),
    "debit": _names(_DEBIT),
    "credit": _names(_CREDIT),
    "debit_account": _names("dr account; account debit; TK nợ; tài khoản nợ; nợ TK; TK ghi nợ"),
    "credit_account": _names("cr account; account credit; TK có; tài khoản có; có TK; TK ghi có"),
    "amount": _names("signed amount; net amount; số tiền quy đổi; quy đổi; số tiền; thành tiền"),
    "side": _names("debit/credit; dr/cr; d/c; nợ/có"),
    "party": _names(_PARTY),
    "document": _names(
        "document no; document number; doc no; invoice; invoice no; invoice number; số hóa đơn; "
        "số HĐ; num; reference; ref"
    ),
    "memo": _names(f"memo/description; line description; description; {_TEXT}; diễn giải chung"),
    "currency": _names(_CURRENCY),
    "foreign_amount": _names("amount in currency; currency amount; số tiền nguyên tệ; nguyên tệ"),
    "posted_by": _names("created by; entered by; prepared by; user; người lập; người tạo"),
    "journal": _names("journal code; journal name; daybook; sổ nhật ký; mã nhật ký"),
    "voucher_type": _names("transaction type; entry type; loại chứng từ; loại CT; mã CT; type"),
    "document_date": _names(f"{_DOCUMENT_DATE}; doc date; invoice date; ngày hóa đơn"),
    "account_name": _names("account description; account title; tên tài khoản; tên TK"),
    "party_name": _names(
        "partner name; customer name; supplier name; vendor name; customer; supplier; vendor; "
        "tên đối tượng; tên khách hàng; tên KH; tên nhà cung cấp; name"
    ),
}

# A name that means a field only beside another field: elsewhere "Name" is often the account's.
ONLY_BESIDE = {("party_name", "name"): "voucher_type"}

# By the name of the field, in whichever table declares it.
TABLES = {
    "code": _names(f"account; {_ACCOUNT}"),
    "account": _names(_ACCOUNT),
    "name": _names("account name; party name; tên; tên tài khoản; tên TK; tên đối tượng"),
    "type": _names("account type; loại; loại tài khoản"),
    "party": _names(_PARTY),
    "tax_code": _names("tax id; mã số thuế; MST"),
    "document": _names("document no; document number; số chứng từ; số CT"),
    "serial": _names("ký hiệu; ký hiệu hóa đơn"),
    "number": _names("invoice no; invoice number; số hóa đơn"),
    "date": _names(f"to date; ngày; ngày hóa đơn; {_POSTING_DATE}; ngày giao dịch; đến ngày"),
    "from_date": _names("từ ngày"),
    "due_date": _names("hạn thanh toán"),
    "net": _names("net amount; tiền chưa thuế"),
    "vat_rate": _names("thuế suất"),
    "vat": _names("vat amount; tiền thuế"),
    "total": _names("total amount; tổng tiền; tổng tiền thanh toán"),
    "amount": _names("số tiền"),
    "debit": _names(f"{_DEBIT}; money out; withdrawal; withdrawals; paid out; số tiền ghi nợ"),
    "credit": _names(f"{_CREDIT}; money in; deposit; deposits; paid in; số tiền ghi có"),
    "balance": _names("running balance; số dư"),
    "opening": _names("opening balance; số dư đầu kỳ"),
    "closing": _names("closing balance; số dư cuối kỳ"),
    "currency": _names(_CURRENCY),
    "rate": _names("exchange rate; tỷ giá"),
    "reference": _names("ref; số tham chiếu"),
    "description": _names(_TEXT),
    "period": _names("month; kỳ; tháng"),
}

# Other words for a choice, in whichever field offers it.
CHOICES = {
    "asset": _names("assets; current asset; current assets; fixed asset; fixed assets; tài sản"),
    "liability": _names("liabilities; current liability; current liabilities; nợ phải trả"),
    "equity": _names("capital; owner's equity; vốn; vốn chủ sở hữu"),
    "income": _names("revenue; revenues; sales; other income; doanh thu; thu nhập; thu nhập khác"),
    "expense": _names(
        "expenses; cost; costs; cost of goods sold; cost of sales; cogs; other expense; chi phí; "
        "chi phí khác; giá vốn"
    ),
    "bank": _names("ngân hàng"),
    "cash": _names("tiền mặt"),
    "supplier": _names("vendor; nhà cung cấp"),
    "customer": _names("khách hàng"),
    "debit": _names("d; dr; nợ"),
    "credit": _names("c; cr; có"),
}
