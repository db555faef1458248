# Printed words that no type in the registry lists, separated by commas.

# Labels that belong to whichever party's block they stand in.
<tax code>: "Mã số thuế, MST, Mã số DN, Mã số doanh nghiệp, Tax code, Tax ID, Tax number, Tax no,
  VAT no, VAT number, VAT code, VAT ID, VAT reg no, TIN, Tax identification number, Mã số thuế DN,
  MSDN, M.S.T, MS thuế, Tax reg no, VAT registration no, VAT registration number, VAT reg,
  Enterprise code, Business code, Tax registration no, Tax registration number, Taxpayer ID,
  Taxpayer code, MSTDN"
<name>: "Tên đơn vị, Tên công ty, Đơn vị, Tên, Company name, Company's name, Company, Name,
  Tên hộ kinh doanh, Tên doanh nghiệp, Tên cửa hàng, Tên tổ chức, Legal name, Business name,
  Tên tài khoản, Tên TK, Tên chủ tài khoản, Account name, A/C name, Account holder"

# The document's number, where it prints no other.
<reference>: "Ref, Ref no, Reference, Reference no, Reference number, Our ref, Our reference,
  Số tham chiếu, Mã tham chiếu, Mã giao dịch, Mã GD, Số GD, Transaction ID, Transaction ref,
  Transaction reference, Mã phiếu, Mã chứng từ, Mã đơn, Số Ref"

# Labels of no field at all.
<other>: "Địa chỉ, Đ/c, Address, Điện thoại, Số điện thoại, ĐT, SĐT, Tel, Phone, Phone no, Fax,
  Email, Website, Số tài khoản, STK, Tài khoản, Account no, Account number, A/C no, Ngân hàng,
  Tại ngân hàng, Bank, Quyển số, Nợ, Có, Mã CQT, Mã của cơ quan thuế, Mã tra cứu, Ký ngày, Ngày ký,
  Ngày in, Ngày cấp, Nơi cấp, Số CMND, CCCD, Địa điểm, Bộ phận, Chức vụ, Kèm theo, Ghi chú, Số xe,
  Hợp đồng số, Số hợp đồng, Contract no, Payment terms, Mã khách hàng, Page, Customer no,
  Customer ID, Mẫu số, Ký hiệu, Hình thức thanh toán, Bằng chữ, Viết bằng chữ, Số tiền bằng chữ,
  Số tiền viết bằng chữ, Tổng số lượng, Total quantity, Total qty, Ship to, Total weight,
  Total packages, Total cartons, Số tiền quy đổi, Quy đổi, Đã nhận đủ số tiền, Tổng phát sinh,
  Cộng phát sinh, Total debit, Total debits, Total credit, Total credits, Tổng ghi nợ, Tổng ghi có,
  Amount in words, Total in words, Đơn vị tính, Trang, Chi nhánh, Bản thể hiện của hóa đơn"

# Titles of the columns that are not kept: the row's number, other figures, and other texts.
<index>: "STT, TT, Số TT, Số thứ tự, No, #, Line, Pos, S/N"
<figure>: "Theo chứng từ, Yêu cầu, SL yêu cầu, Số lượng yêu cầu, SL chứng từ, SL đặt, Ordered,
  SL theo chứng từ, Số lượng theo chứng từ, Qty ordered, Ordered qty, Requested, Tiền thuế,
  Tiền thuế GTGT, VAT amount, Tax amount, Thành tiền sau thuế, Thành tiền có thuế, Disc %,
  Discount %, % CK, Tỷ lệ CK, Thuế suất, Chiết khấu, Đơn giá, Thành tiền, Số lượng, Theo CT,
  Tổng cộng, Tổng thanh toán, Tiền thanh toán, Rejected, Damaged, Outstanding, Back order,
  Backordered, Hỏng, Lỗi, Không đạt, Còn lại, Còn thiếu, Định mức, Xin lĩnh, Req, PO qty, Order qty,
  Invoice qty, Theo HĐ, Theo hóa đơn, Theo PO, Theo đơn, Đặt hàng, Chứng từ, To follow, Advised,
  Required, Returned, Đề nghị"
<text>: "Ghi chú, Note, Notes, Remarks, Ngày hiệu lực, Ngày giá trị, Value date, HS code, Quy cách,
  Màu, Màu sắc, Số lô, Tình trạng, Xuất xứ, Colour, Color, Size, Lot, Batch, Origin, Bin, Vị trí,
  Marks, Condition, Nợ/Có, D/C, Dr/Cr"

# Titles of a statement's two sides, and of a count's shortage.
<debit>: "Nợ, Ghi nợ, Phát sinh nợ, PS nợ, Số tiền ghi nợ, Rút ra, Tiền ra, Số tiền rút, Chi, Rút,
  Debit, Debits, Debit amount, Withdrawal, Withdrawals, Paid out, Money out, Dr, Out, Outflow,
  Decrease, Payments, Giảm, Phát sinh giảm, Tiền chi"
<credit>: "Có, Ghi có, Phát sinh có, PS có, Số tiền ghi có, Gửi vào, Tiền vào, Số tiền gửi, Thu,
  Gửi, Credit, Credits, Credit amount, Deposit, Deposits, Paid in, Money in, Cr, In, Inflow,
  Increase, Receipts, Lodgements, Tăng, Phát sinh tăng, Tiền thu"
<short>: "Thiếu, Short, Shortage"

# Units of measure, as patterns without diacritics.
units: "m, m2, m3, met, kg, kgs, g, tan, lit, l, cai, chiec, bo, doi, cuon, cay, tam, to, thung,
  hop, goi, bao, tui, kien, con, chai, can, lon, soi, vien, ong, ram, cap, pcs?, pieces?, ea, each,
  units?, sets?, pairs?, prs, rolls?, cones?, yds?, yards?, metres?, meters?, mtrs?, mts, box,
  boxes, cartons?, ctns?, bags?, packs?, sheets?, doz, dozen, gross, litres?, liters?, tons?,
  tonnes?, drums?, bales?"
