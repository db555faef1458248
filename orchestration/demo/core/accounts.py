"""The chart of accounts, which is Circular 99's with sub-accounts, and the rails."""

from typing import NamedTuple


class Account(NamedTuple):
    code: str
    name: str
    type: str
    role: str | None


class Rail(NamedTuple):
    name: str
    kind: str
    currency: str
    account: str


CHART: list[Account] = []


def _add(code: str, name: str, account_type: str, role: str | None = None) -> str:
    CHART.append(Account(code, name, account_type, role))
    return code


CASH_BOX = Rail("QUY", "cash", "VND", _add("1111", "Tiền mặt", "asset", "cash"))
MAIN_BANK = Rail("NHA-VND", "bank", "VND", _add("11211", "VND, Ngân hàng Mẫu A", "asset", "bank"))
SECOND_BANK = Rail("NHB-VND", "bank", "VND", _add("11212", "VND, Ngân hàng Mẫu B", "asset", "bank"))
USD_BANK = Rail("NHA-USD", "bank", "USD", _add("1122", "USD, Ngân hàng Mẫu A", "asset", "bank"))
RAILS = (MAIN_BANK, SECOND_BANK, USD_BANK, CASH_BOX)

IN_TRANSIT = _add("113", "Tiền đang chuyển", "asset", "clearing")
RECEIVABLES = _add("131", "Phải thu của khách hàng", "asset", "ar_control")
INPUT_VAT = _add("1331", "Thuế GTGT được khấu trừ", "asset", "vat_input")
DUE_FROM_GROUP = _add("13881", "Phải thu công ty cùng tập đoàn", "asset", "intercompany")
OTHER_RECEIVABLES = _add("13888", "Phải thu khác", "asset")
STAFF_ADVANCES = _add("141", "Tạm ứng", "asset", "staff_advances")
FABRIC = _add("1521", "Vải", "asset", "inventory")
TRIMMINGS = _add("1522", "Phụ liệu", "asset", "inventory")
LANDED_COST = _add("1529", "Chi phí mua hàng chờ phân bổ", "asset", "landed_cost")
TOOLS = _add("153", "Công cụ, dụng cụ", "asset", "inventory")
WIP = _add("154", "Chi phí sản xuất dở dang", "asset", "wip")
FINISHED_GOODS = _add("155", "Thành phẩm", "asset", "inventory")
FIXED_ASSETS = _add("211", "Tài sản cố định hữu hình", "asset", "fixed_assets")
DEPRECIATION = _add("214", "Hao mòn tài sản cố định", "asset", "accumulated_depreciation")
PREPAID = _add("2421", "Chi phí chờ phân bổ", "asset", "prepaid")
SAMPLES = _add("2422", "Chi phí may mẫu chờ phân bổ", "asset", "samples")
DEPOSITS_PAID = _add("244", "Ký quỹ, ký cược", "asset", "deposits_paid")

PAYABLES = _add("3311", "Phải trả cho người bán", "liability", "ap_control")
UNBILLED = _add("3312", "Hàng đã nhận chưa có hóa đơn", "liability", "grni")
DIVIDENDS = _add("332", "Phải trả cổ tức", "liability", "dividends_payable")
OUTPUT_VAT = _add("33311", "Thuế GTGT đầu ra", "liability", "vat_output")
IMPORT_VAT = _add("33312", "Thuế GTGT hàng nhập khẩu", "liability")
DUTY = _add("3333", "Thuế xuất, nhập khẩu", "liability")
CIT = _add("3334", "Thuế thu nhập doanh nghiệp", "liability")
PIT = _add("3335", "Thuế thu nhập cá nhân", "liability", "pit_payable")
CONTRACTOR_TAX = _add("3338", "Thuế nhà thầu nước ngoài", "liability", "fct_payable")
WAGES = _add("334", "Phải trả người lao động", "liability", "wages_payable")
ACCRUED_INTEREST = _add("3351", "Lãi vay trích trước", "liability", "interest_payable")
THIRTEENTH = _add("3352", "Lương tháng 13 trích trước", "liability", "thirteenth_accrual")
ACCRUALS = _add("3358", "Chi phí phải trả khác", "liability", "accruals")
UNION_FEE = _add("3382", "Kinh phí công đoàn", "liability", "insurance_payable")
SOCIAL = _add("3383", "Bảo hiểm xã hội", "liability", "insurance_payable")
HEALTH = _add("3384", "Bảo hiểm y tế", "liability", "insurance_payable")
UNEMPLOYMENT = _add("3386", "Bảo hiểm thất nghiệp", "liability", "insurance_payable")
UNION_DUES = _add("3388", "Đoàn phí thu hộ", "liability")
LOANS = _add("3411", "Các khoản đi vay", "liability", "loans")
DEPOSITS_RECEIVED = _add("344", "Nhận ký quỹ, ký cược", "liability", "deposits_received")

CAPITAL = _add("4111", "Vốn góp của chủ sở hữu", "equity")
PAST_PROFIT = _add("4211", "Lợi nhuận chưa phân phối năm trước", "equity", "retained_earnings")
PROFIT = _add("4212", "Lợi nhuận chưa phân phối năm nay", "equity", "retained_earnings")

SALES = _add("511", "Doanh thu bán hàng", "income", "sales")
INTEREST_INCOME = _add("5151", "Lãi tiền gửi", "income")
FX_GAIN = _add("5152", "Lãi tỷ giá đã thực hiện", "income", "fx_difference")
REVALUATION_GAIN = _add("5153", "Lãi đánh giá lại ngoại tệ", "income", "fx_unrealised")
SALES_DEDUCTIONS = _add("521", "Các khoản giảm trừ doanh thu", "income", "sales_deductions")
DIRECT_MATERIALS = _add("621", "Chi phí nguyên vật liệu trực tiếp", "expense", "direct_materials")
DIRECT_LABOUR = _add("622", "Chi phí nhân công trực tiếp", "expense", "direct_labour")
OVERHEAD = _add("627", "Chi phí sản xuất chung", "expense", "overhead")
COST_OF_SALES = _add("632", "Giá vốn hàng bán", "expense", "cogs")
INTEREST = _add("6351", "Chi phí lãi vay", "expense", "interest_expense")
FX_LOSS = _add("6352", "Lỗ tỷ giá đã thực hiện", "expense", "fx_difference")
REVALUATION_LOSS = _add("6353", "Lỗ đánh giá lại ngoại tệ", "expense", "fx_unrealised")
FACTORING_FEES = _add("6358", "Phí bao thanh toán", "expense")
SELLING = _add("641", "Chi phí bán hàng", "expense")
ADMIN = _add("642", "Chi phí quản lý doanh nghiệp", "expense")
OTHER_INCOME = _add("711", "Thu nhập khác", "income", "other_income")
OTHER_COSTS = _add("811", "Chi phí khác", "expense")
CIT_EXPENSE = _add("821", "Chi phí thuế thu nhập doanh nghiệp", "expense")
RESULT = _add("911", "Xác định kết quả kinh doanh", "equity", "result_clearing")
