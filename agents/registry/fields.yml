# Fields that several types of document have.
doc_no: {type: code, labels: [Số, No., Số chứng từ, Số phiếu, Số hóa đơn, Invoice number, Document number]}
doc_date: {type: date, labels: [Ngày, Date, Ngày lập, Invoice date, Issue date]}
due_date: {type: date, labels: [Hạn thanh toán, Due date]}
invoice_serial: {type: code, labels: [Ký hiệu, Serial]}
invoice_form: {type: code, labels: [Mẫu số, Form]}
supplier_name: {type: text, labels: [Đơn vị bán hàng, Seller, Nhà cung cấp, Supplier, Vendor]}
supplier_tax_code: {type: tax_code, labels: [Mã số thuế người bán, "Seller's tax code", Mã số thuế, MST, Tax code]}
buyer_name: {type: text, labels: [Đơn vị mua hàng, Buyer, Khách hàng, Customer, Bill to]}
buyer_tax_code: {type: tax_code, labels: [Mã số thuế người mua, "Buyer's tax code"]}
currency: {type: currency, labels: [Đơn vị tiền tệ, Currency, Loại tiền]}
exchange_rate: {type: number, labels: [Tỷ giá, Exchange rate]}
amount_pretax: {type: money, labels: [Cộng tiền hàng, Subtotal, Tổng tiền chưa thuế, Net amount]}
vat_rate: {type: percent, labels: [Thuế suất GTGT, VAT rate, Thuế suất]}
vat_amount: {type: money, labels: [Tiền thuế GTGT, VAT amount, VAT, Tax]}
total_amount: {type: money, labels: [Tổng cộng tiền thanh toán, Total, Tổng cộng, Grand total]}
discount: {type: money, labels: [Chiết khấu, Discount]}
fees: {type: money, labels: [Phí, Charges]}
prepaid_amount: {type: money, labels: [Đã thanh toán, Prepaid]}
amount_due: {type: money, labels: [Còn phải trả, Amount due]}
amount: {type: money, labels: [Số tiền, Amount, Thành tiền]}
amount_in_words: {type: text, labels: [Bằng chữ, In words]}
payment_method: {type: text, labels: [Hình thức thanh toán, Payment method]}
po_ref: {type: code, labels: [Số đơn đặt hàng, Purchase order, PO, Theo đơn hàng]}
grn_ref: {type: code, labels: [Số phiếu nhập kho, Goods receipt, GRN]}
delivery_ref: {type: code, labels: [Số phiếu giao hàng, Delivery note]}
invoice_ref: {type: code, labels: [Theo hóa đơn, For invoice]}
original_no: {type: code, labels: [Hóa đơn gốc, Original invoice]}
original_serial: {type: code, labels: [Ký hiệu hóa đơn gốc, Original serial]}
replaces: {type: flag, labels: [Thay thế, Replaces the original]}
reason: {type: text, labels: [Lý do, Reason]}
bill_kind: {type: text, labels: [Loại chi phí, Kind of bill]}
period: {type: text, labels: [Kỳ, Period, Tháng, Month]}
description: {type: text, labels: [Diễn giải, Description, Nội dung, "Tên hàng hóa, dịch vụ"]}
item_code: {type: code, labels: [Mã hàng, Item code, Mã số, SKU]}
unit: {type: text, labels: [Đơn vị tính, Unit, ĐVT]}
qty: {type: number, labels: [Số lượng, Quantity, SL, Qty]}
unit_price: {type: number, labels: [Đơn giá, Unit price, Price]}
location: {type: text, labels: [Kho, Warehouse, Nhập tại kho, Location]}
received_by: {type: text, labels: [Người nhận, Received by, Thủ kho]}
delivery_date: {type: date, labels: [Ngày giao hàng, Delivery date]}
deposit_pct: {type: percent, labels: [Đặt cọc, Deposit]}
production_order: {type: code, labels: [Lệnh sản xuất, Production order]}
payee: {type: text, labels: [Người nhận tiền, Payee, Đơn vị thụ hưởng, Beneficiary]}
payer: {type: text, labels: [Người nộp tiền, Payer]}
party_tax_code: {type: tax_code, labels: [Mã số thuế, Tax code, MST]}
requested_by: {type: text, labels: [Người đề nghị, Requested by]}
bank_account: {type: code, labels: [Số tài khoản, Account number]}
bank_name: {type: text, labels: [Ngân hàng, Bank]}
reference: {type: code, labels: [Số tham chiếu, Reference]}
date: {type: date, labels: [Ngày, Date]}
balance: {type: money, labels: [Số dư, Balance]}
opening_balance: {type: money, labels: [Số dư đầu kỳ, Opening balance]}
closing_balance: {type: money, labels: [Số dư cuối kỳ, Closing balance]}
from_date: {type: date, labels: [Từ ngày, From]}
to_date: {type: date, labels: [Đến ngày, To]}
line_count: {type: number, labels: [Số giao dịch, Number of transactions]}
meal_count: {type: number, labels: [Số suất ăn, Meals]}
counted_by: {type: texts, labels: [Người kiểm kê, Counted by]}
book_qty: {type: number, labels: [Theo sổ sách, Book quantity]}
counted_qty: {type: number, labels: [Theo kiểm kê, Counted quantity]}
difference: {type: number, labels: [Chênh lệch, Difference]}
approved_by: {type: text, sign_off: true, labels: [Người duyệt, Approved by]}
vat_breakdown: {type: rows, labels: [Tổng hợp theo thuế suất, VAT by rate], columns: [vat_rate, amount_pretax, vat_amount]}
differences:
  type: rows
  labels: [Chênh lệch, Differences]
  columns: [item_code, description, unit, book_qty, counted_qty, difference]
