# The demo company. Everything here is made up.

settings:
  org: demo
  name: Công ty May Ví Dụ
  base_currency: VND
  jurisdiction: VN
  regime: C99
  costing_method: periodic
  fx_revaluation: monthly
  wage_region: "2"

# Circular 99's chart with sub-accounts: the name that the simulation uses, and then the account's
# code, name, type and role.
chart:
  CASH_BOX_ACCOUNT: ["1111", Tiền mặt, asset, cash]
  MAIN_BANK_ACCOUNT: ["11211", "VND, Ngân hàng Mẫu A", asset, bank]
  SECOND_BANK_ACCOUNT: ["11212", "VND, Ngân hàng Mẫu B", asset, bank]
  USD_BANK_ACCOUNT: ["1122", "USD, Ngân hàng Mẫu A", asset, bank]
  IN_TRANSIT: ["113", Tiền đang chuyển, asset, clearing]
  RECEIVABLES: ["131", Phải thu của khách hàng, asset, ar_control]
  INPUT_VAT: ["1331", Thuế GTGT được khấu trừ, asset, vat_input]
  DUE_FROM_GROUP: ["13881", Phải thu công ty cùng tập đoàn, asset, intercompany]
  OTHER_RECEIVABLES: ["13888", Phải thu khác, asset]
  STAFF_ADVANCES: ["141", Tạm ứng, asset, staff_advances]
  FABRIC: ["1521", Vải, asset, inventory]
  TRIMMINGS: ["1522", Phụ liệu, asset, inventory]
  LANDED_COST: ["1529", Chi phí mua hàng chờ phân bổ, asset, landed_cost]
  TOOLS: ["153", "Công cụ, dụng cụ", asset, inventory]
  WIP: ["154", Chi phí sản xuất dở dang, asset, wip]
  FINISHED_GOODS: ["155", Thành phẩm, asset, inventory]
  FIXED_ASSETS: ["211", Tài sản cố định hữu hình, asset, fixed_assets]
  DEPRECIATION: ["214", Hao mòn tài sản cố định, asset, accumulated_depreciation]
  PREPAID: ["2421", Chi phí chờ phân bổ, asset, prepaid]
  SAMPLES: ["2422", Chi phí may mẫu chờ phân bổ, asset, samples]
  DEPOSITS_PAID: ["244", "Ký quỹ, ký cược", asset, deposits_paid]
  PAYABLES: ["3311", Phải trả cho người bán, liability, ap_control]
  UNBILLED: ["3312", Hàng đã nhận chưa có hóa đơn, liability, grni]
  DIVIDENDS: ["332", Phải trả cổ tức, liability, dividends_payable]
  OUTPUT_VAT: ["33311", Thuế GTGT đầu ra, liability, vat_output]
  IMPORT_VAT: ["33312", Thuế GTGT hàng nhập khẩu, liability]
  DUTY: ["3333", "Thuế xuất, nhập khẩu", liability]
  CIT: ["3334", Thuế thu nhập doanh nghiệp, liability]
  PIT: ["3335", Thuế thu nhập cá nhân, liability, pit_payable]
  CONTRACTOR_TAX: ["3338", Thuế nhà thầu nước ngoài, liability, fct_payable]
  WAGES: ["334", Phải trả người lao động, liability, wages_payable]
  ACCRUED_INTEREST: ["3351", Lãi vay trích trước, liability, interest_payable]
  THIRTEENTH: ["3352", Lương tháng 13 trích trước, liability, thirteenth_accrual]
  ACCRUALS: ["3358", Chi phí phải trả khác, liability, accruals]
  UNION_FEE: ["3382", Kinh phí công đoàn, liability, insurance_payable]
  SOCIAL: ["3383", Bảo hiểm xã hội, liability, insurance_payable]
  HEALTH: ["3384", Bảo hiểm y tế, liability, insurance_payable]
  UNEMPLOYMENT: ["3386", Bảo hiểm thất nghiệp, liability, insurance_payable]
  UNION_DUES: ["3388", Đoàn phí thu hộ, liability]
  LOANS: ["3411", Các khoản đi vay, liability, loans]
  DEPOSITS_RECEIVED: ["344", "Nhận ký quỹ, ký cược", liability, deposits_received]
  CAPITAL: ["4111", Vốn góp của chủ sở hữu, equity]
  PAST_PROFIT: ["4211", Lợi nhuận chưa phân phối năm trước, equity, retained_earnings]
  PROFIT: ["4212", Lợi nhuận chưa phân phối năm nay, equity, retained_earnings]
  SALES: ["511", Doanh thu bán hàng, income, sales]
  INTEREST_INCOME: ["5151", Lãi tiền gửi, income]
  FX_GAIN: ["5152", Lãi tỷ giá đã thực hiện, income, fx_difference]
  REVALUATION_GAIN: ["5153", Lãi đánh giá lại ngoại tệ, income, fx_unrealised]
  SALES_DEDUCTIONS: ["521", Các khoản giảm trừ doanh thu, income, sales_deductions]
  DIRECT_MATERIALS: ["621", Chi phí nguyên vật liệu trực tiếp, expense, direct_materials]
  DIRECT_LABOUR: ["622", Chi phí nhân công trực tiếp, expense, direct_labour]
  OVERHEAD: ["627", Chi phí sản xuất chung, expense, overhead]
  COST_OF_SALES: ["632", Giá vốn hàng bán, expense, cogs]
  INTEREST: ["6351", Chi phí lãi vay, expense, interest_expense]
  FX_LOSS: ["6352", Lỗ tỷ giá đã thực hiện, expense, fx_difference]
  REVALUATION_LOSS: ["6353", Lỗ đánh giá lại ngoại tệ, expense, fx_unrealised]
  FACTORING_FEES: ["6358", Phí bao thanh toán, expense]
  SELLING: ["641", Chi phí bán hàng, expense]
  ADMIN: ["642", Chi phí quản lý doanh nghiệp, expense]
  OTHER_INCOME: ["711", Thu nhập khác, income, other_income]
  OTHER_COSTS: ["811", Chi phí khác, expense]
  CIT_EXPENSE: ["821", Chi phí thuế thu nhập doanh nghiệp, expense]
  RESULT: ["911", Xác định kết quả kinh doanh, equity, result_clearing]

# Parties with a part to play: a code and a name. A tax code is made up unless one, or null, follows.
vendors:
  shop: [CH01, Cửa hàng Tạp Phẩm Mẫu]
  furnisher: [CH02, Cửa hàng Nội Thất Mẫu]
  toolmaker: [CC01, Công ty Thiết Bị May Mẫu]
  telecom: [DV01, Công ty Viễn Thông Mẫu]
  water: [DV02, Công ty Nước Sạch Mẫu]
  school: [DV03, Trung tâm Dạy Nghề Mẫu]
  club: [DV04, Câu lạc bộ Giải Trí Mẫu]
  landlord: [DV05, Công ty Kho Bãi Mẫu]
  power: [DV06, Công ty Điện Mẫu]
  carrier: [DV07, Công ty Vận Tải Mẫu]
  insurer: [DV08, Công ty Bảo Hiểm Mẫu]
  household: [HKD01, Hộ kinh doanh Thêu Mẫu, "000000000001"]
  foreign_mill: [NN01, Example Textile Mill Ltd, null]
  contractor: [NN02, Example Pattern Design Ltd, null]
financiers:
  bank_a: [NHA, Ngân hàng Mẫu A]
  bank_b: [NHB, Ngân hàng Mẫu B]
  factor: [TC01, Công ty Tài Chính Mẫu]
  sister: [TD01, Công ty Bán Lẻ Ví Dụ]

# Who keys each series of vouchers.
clerks:
  MH: ketoan1  # purchases
  BH: ketoan2  # sales
  PN: ketoankho  # goods in
  PX: ketoankho  # goods out
  UNC: ketoan3  # payment orders
  BN: ketoan3  # the bank's debit advices
  BC: ketoan3  # the bank's credit advices
  PC: thuquy1  # cash out
  PT: thuquy1  # cash in
  PKT: ketoantruong  # everything else

# Rows that every book starts with.
rows:
  reasons:
    - {reason: defect, applies_to: note}
    - {reason: price_agreed, applies_to: note}
    - {reason: debt_recovered, applies_to: variance}
  cost_types:
    - {cost_type: freight_in, cost_class: landed}
    - {cost_type: embroidery, cost_class: outside_processing}
    - {cost_type: services, cost_class: expense}
