"""The same reports as other programs, the statutory forms and firms themselves lay them out."""

# ruff: noqa: E501
# Each with the report that it is, its rows and its total.
LAYOUTS = {
    "FAST's stock summary": (
        """\
CÔNG TY CP NHỰA BÌNH DƯƠNG
MST: 3701234567
TỔNG HỢP NHẬP XUẤT TỒN
Kho: Tất cả các kho
Từ ngày 01/07/2026 đến ngày 31/07/2026
Stt|Mã vật tư|Tên vật tư|Đvt|Tồn đầu|Dư đầu|Sl nhập|Tiền nhập|Sl xuất|Tiền xuất|Tồn cuối|Dư cuối
||Nguyên vật liệu|||150000||200000||100000||250000
1|PP|Hạt nhựa PP|kg|10|100000|20|200000|10|100000|20|200000
2|PE|Hạt nhựa PE|kg|5|50000|||||5|50000
3|PX|Hạt nhựa hết|kg||||||||
||Tổng cộng:|||150000||200000||100000||250000""",
        "stock_summary",
        3,
        250_000,
    ),
    "Bravo's field names": (
        """\
ItemCode|ItemName|Unit|WarehouseCode|OpenQuantity|OpenAmount|ReceiptQuantity|ReceiptAmount|DeliveryQuantity|DeliveryAmount|CloseQuantity|CloseAmount
PP|Hạt nhựa|NULL|K1|10|100000|20|200000|NULL|NULL|30|300000""",
        "stock_summary",
        1,
        300_000,
    ),
    "stock in English": (
        """\
INVENTORY SUMMARY
From 01/07/2026 to 31/07/2026
Warehouse: Raw materials
No.|Item code|Item name|Unit|Opening balance||Stock in||Stock out||Closing balance|
||||Qty|Amount|Qty|Amount|Qty|Amount|Qty|Amount
1|PP|Resin|kg|10|100000|20|200000|10|100000|20|200000
|Total||||100000||200000||100000||200000""",
        "stock_summary",
        1,
        200_000,
    ),
    "form S10-DN": (
        """\
Đơn vị: Công ty An Phú||||||Mẫu số S10-DN
Địa chỉ: Bình Dương||||||(Ban hành theo Thông tư số 200/2014/TT-BTC ngày 22/12/2014)
SỔ CHI TIẾT VẬT LIỆU, DỤNG CỤ (SẢN PHẨM, HÀNG HÓA)
Tháng 7 năm 2026
Tài khoản: 152||Tên kho: Kho NVL
Tên, quy cách nguyên liệu, vật liệu: Vải cotton
Chứng từ||Diễn giải|Tài khoản đối ứng|Đơn giá|Nhập||Xuất||Tồn||Ghi chú
Số hiệu|Ngày, tháng||||Số lượng|Thành tiền|Số lượng|Thành tiền|Số lượng|Thành tiền|
A|B|C|D|1|2|3=1x2|4|5=(1x4)|6|7=(1x6)|8
||Số dư đầu kỳ||50000|||||100|5000000
NK1|03/07|Mua|331|50000|10|500000|||110|5500000
||Cộng tháng|x|x|10|500000|||110|5500000
- Sổ này có 1 trang, đánh số từ trang 01 đến trang 1
- Ngày mở sổ: 01/07/2026""",
        "stock_ledger",
        1,
        5_500_000,
    ),
    "FAST's debt summary": (
        """\
BẢNG CÂN ĐỐI PHÁT SINH CÔNG NỢ CỦA MỘT TÀI KHOẢN
Tài khoản: 331 - Phải trả cho người bán
Từ ngày: 01/07/2026 đến ngày: 31/07/2026
Stt|Mã khách|Tên khách|Dư nợ đầu|Dư có đầu|Ps nợ|Ps có|Dư nợ cuối|Dư có cuối
1|N1|Cty A||500000|200000|100000||400000
2|N2|Cty B|100000||||100000|
||Tổng cộng||400000|200000|100000||300000""",
        "payables_summary",
        2,
        300_000,
    ),
    "FAST's ledger of a party": (
        """\
SỔ CHI TIẾT CÔNG NỢ
Tài khoản: 331 - Phải trả cho người bán
Khách hàng: N1 - Cty A
Từ ngày 01/07/2026 đến ngày 31/07/2026
|||Số dư có đầu kỳ:||500000
Chứng từ||Diễn giải|Tk đ.ứng|Số phát sinh|
Ngày|Số|||Nợ|Có
03/07/2026|PN1|Mua|152||100000
23/07/2026|UNC1|Trả|1121|200000|
||Tổng phát sinh||200000|100000
||Số dư có cuối kỳ|||400000""",
        "payables_detail",
        2,
        400_000,
    ),
    "FAST's ledger of all parties": (
        """\
SỔ CHI TIẾT CÔNG NỢ LÊN CHO TẤT CẢ CÁC KHÁCH
Tài khoản: 131
Từ ngày 01/07/2026 đến ngày 31/07/2026
Ngày ct|Mã ct|Số ct|Diễn giải|Tk đ.ứng|Ps nợ|Ps có
|||K1 - Cty A
|||Số dư đầu kỳ||500000|
03/07/2026|HDA|11|Bán|511|100000|
||||3331|10000|
|||Tổng phát sinh trong kỳ||110000|0
|||Số dư cuối kỳ||610000|
|||K2 - Cty B
|||Số dư đầu kỳ|||70000
|||Tổng phát sinh trong kỳ||0|0
|||Số dư cuối kỳ|||70000""",
        "receivables_detail",
        2,
        540_000,
    ),
    "debts in dollars": (
        """\
TỔNG HỢP CÔNG NỢ PHẢI THU
Chi nhánh: Công ty TNHH May An Phú, Tài khoản: 131, Loại tiền: USD, Tháng 7 năm 2026
Mã khách hàng|Tên khách hàng|Số dư đầu kỳ||||Số dư cuối kỳ|||
||Nợ||Có||Nợ||Có|
||Số tiền|Quy đổi|Số tiền|Quy đổi|Số tiền|Quy đổi|Số tiền|Quy đổi
K1|Acme|100.5|2512500|||200.5|5012500||
Tổng cộng||100.5|2512500|||200.5|5012500||""",
        "receivables_summary",
        1,
        5_012_500,
    ),
    "debts in one column": (
        """\
BẢNG TỔNG HỢP CÔNG NỢ PHẢI TRẢ
Quý 3 năm 2026
STT|Nhà cung cấp|Nợ đầu kỳ|Phát sinh tăng|Phát sinh giảm|Nợ cuối kỳ
1|Cty A|500000|100000|200000|400000""",
        "payables_summary",
        1,
        400_000,
    ),
    "the return's own list": (
        """\
BẢNG KÊ HÓA ĐƠN, CHỨNG TỪ HÀNG HÓA, DỊCH VỤ BÁN RA
(Kèm theo tờ khai thuế GTGT theo mẫu số 01/GTGT)
[01] Kỳ tính thuế: Tháng 07 năm 2026
[02] Tên người nộp thuế: Công ty An Phú
[03] Mã số thuế: 3701234567
Đơn vị tiền: đồng Việt Nam
STT|Hóa đơn, chứng từ bán ra||||Tên người mua|Mã số thuế người mua|Doanh thu chưa có thuế GTGT|Thuế GTGT|Ghi chú
|Mẫu số|Ký hiệu|Số hóa đơn|Ngày, tháng, năm lập hóa đơn|||||
[1]|[2]|[3]|[4]|[5]|[6]|[7]|[8]|[9]|[10]
1. Hàng hóa, dịch vụ không chịu thuế GTGT:
Tổng|||||||0|0
2. Hàng hoá, dịch vụ chịu thuế suất thuế GTGT 0%:
1|1|C26TAA|12|15/07/2026|Acme Ltd||5000000|0
Tổng|||||||5000000|0
4. Hàng hoá, dịch vụ chịu thuế suất thuế GTGT 10%:
1|1|C26TAA|13|16/07/2026|Cty B|0101234567|1000000|80000
2|1|C26TAA|14|17/07/2026|Hủy||||
Tổng|||||||1000000|80000

Tổng doanh thu hàng hoá, dịch vụ bán ra chịu thuế GTGT (*):|||||||6000000
Tổng số thuế GTGT của hàng hóa, dịch vụ bán ra (**):|||||||80000
Tôi cam đoan số liệu khai trên là đúng và chịu trách nhiệm trước pháp luật.
|||||Hà Nội, ngày 15 tháng 08 năm 2026""",
        "sales_vat_list",
        3,
        80_000,
    ),
    "payroll with one row of titles": (
        """\
CÔNG TY AN PHÚ - BẢNG LƯƠNG THÁNG 07/2026
STT|Mã NV|Họ và tên|Chức vụ|Bộ phận|Lương cơ bản|Ngày công|Lương thực tế|Tiền ăn trưa|Tổng lương|Lương đóng BHXH|BHXH 8%|BHYT 1,5%|BHTN 1%|Đoàn phí|Thu nhập chịu thuế|Số NPT|Thuế TNCN|Tổng khấu trừ|Thực lĩnh|Tạm ứng|BHXH 17,5%|BHYT 3%|BHTN 1%|KPCĐ 2%|Ký nhận
1|A1|Tổng Văn Công|CN|May|10000000|26|10000000|700000|10700000|10000000|800000|150000|100000|50000|10000000|1|0|1100000|9600000|2000000|1750000|300000|100000|200000
2|A2|Lê Cộng|CN|May|10000000|26|10000000|700000|10700000|10000000|800000|150000|100000|50000|10000000|1|0|1100000|9600000|0|1750000|300000|100000|200000
TỔNG CỘNG||||||||1400000|21400000||1600000|300000|200000|100000|||0|2200000|19200000|2000000
Bằng chữ: Mười chín triệu
|Nợ 622|||21400000""",
        "payroll",
        2,
        17_200_000,
    ),
    "payroll with totals by department": (
        """\
BẢNG TÍNH - THANH TOÁN TIỀN LƯƠNG
Tháng 7 năm 2026
TT|Họ và tên|Lương chính|Phụ cấp||Tổng thu nhập|Các khoản trích vào chi phí DN|||||Các khoản trích trừ vào lương||||Thuế TNCN|Tạm ứng|Thực lĩnh
|||Ăn trưa|Cộng||KPCĐ (2%)|BHXH (17,5%)|BHYT (3%)|BHTN (1%)|Tổng 23,5%|BHXH (8%)|BHYT (1,5%)|BHTN (1%)|Cộng 10,5%
A|Bộ phận quản lý
1|Lan|10000000|700000|700000|10700000|200000|1750000|300000|100000|2350000|800000|150000|100000|1050000|10000|1000000|8640000
|Cộng bộ phận quản lý|10000000|700000|700000|10700000|200000|1750000|300000|100000|2350000|800000|150000|100000|1050000|10000|1000000|8640000
B|Sản xuất
2|Ba|10000000|700000|700000|10700000|200000|1750000|300000|100000|2350000|800000|150000|100000|1050000|0|0|9650000
|Tổng A + B|20000000|1400000|1400000|21400000|400000|3500000|600000|200000|4700000|1600000|300000|200000|2100000|10000|1000000|18290000""",
        "payroll",
        2,
        18_290_000,
    ),
    "payroll with an unknown deduction": (
        """\
BẢNG LƯƠNG
Tháng 7 năm 2026
STT|Họ tên|Tổng thu nhập|Các khoản giảm trừ||||||Thực nhận
|||BHXH|BHYT|BHTN|Thuế TNCN|Vé xe|Cộng|
1|Lan|10700000|800000|150000|100000|10000|5000|1065000|9635000""",
        "payroll",
        1,
        9_635_000,
    ),
    "payroll in English": (
        """\
PAYROLL July 2026
No|Employee ID|Full name|Department|Basic salary|Gross salary|Employee contribution|||PIT|Advance|Net salary|Employer contribution||
||||||SI|HI|UI||||SI|HI|UI
1|E1|Lan|Sewing|10000000|10700000|800000|150000|100000|10000|0|9640000|1750000|300000|100000""",
        "payroll",
        1,
        9_640_000,
    ),
    "FAST's depreciation": (
        """\
BẢNG TÍNH KHẤU HAO TSCĐ
Từ kỳ 7 đến kỳ 7 năm 2026
Stt|Mã tài sản|Tên tài sản|Ngày tính kh|Số kỳ kh|Nguyên giá|Gt kh trong kỳ|Gt kh lũy kế|Gt còn lại
|Loại tài sản: Máy móc||||60000000|1000000|7000000|53000000
1|TS1|Máy|15/01/2026|60|60000000|1000000|7000000|53000000
||Tổng cộng|||60000000|1000000|7000000|53000000""",
        "depreciation",
        1,
        1_000_000,
    ),
    "a home-made prepaid table": (
        """\
BẢNG PHÂN BỔ CHI PHÍ TRẢ TRƯỚC (TK 242)
Tháng 07/2026
STT|Nội dung|Ngày bắt đầu phân bổ|Tổng giá trị|Số tháng phân bổ|Mức phân bổ tháng|Đã phân bổ kỳ trước|Phân bổ kỳ này|Lũy kế phân bổ|Giá trị còn lại|TK chi phí
1|Bảo hiểm xe|15/01/2026|12000000|12|1000000|6000000|1000000|7000000|5000000|642
|Cộng||12000000||1000000|6000000|1000000|7000000|5000000""",
        "prepaid",
        1,
        1_000_000,
    ),
    "form S07a-DN": (
        """\
SỔ KẾ TOÁN CHI TIẾT QUỸ TIỀN MẶT
Tài khoản: 1111, Loại tiền: VND, Tháng 7 năm 2026
Ngày hạch toán|Ngày chứng từ|Số phiếu thu|Số phiếu chi|Diễn giải|Tài khoản|TK đối ứng|Số phát sinh||Số tồn|Người nhận/Người nộp
|||||||Nợ|Có||
||||- Số tồn đầu kỳ|||||5000000
||||- Số phát sinh trong kỳ
15/07/2026|15/07/2026|PT1||Thu|1111|131|100000||5100000|An
||||- Cộng số phát sinh trong kỳ|||100000|0|x
||||- Số tồn cuối kỳ|||x|x|5100000""",
        "cash_book",
        1,
        5_100_000,
    ),
    "minutes with labels in cells": (
        """\
CÔNG TY CP SỢI NAM||CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM
BIÊN BẢN ĐỐI CHIẾU CÔNG NỢ
1. Bên A (Bên mua):|CÔNG TY TNHH MAY AN PHÚ
- Địa chỉ:|Số 5
- MST:|3701234567
2. Bên B (Bên bán):|CÔNG TY CP SỢI NAM
- MST:|301112223
Cùng nhau đối chiếu công nợ từ ngày 01 tháng 07 năm 2026 đến ngày 31 tháng 07 năm 2026
1. Đối chiếu công nợ
STT|Diễn giải|Số tiền (VND)
1|Số dư đầu kỳ|0
4|Số dư cuối kỳ|2500000
2. Công nợ chi tiết
Hóa đơn GTGT số 55 ngày 03/07/2026, số tiền 2.500.000 (chưa thanh toán)
3. Kết luận: Tính đến hết ngày 31/07/2026 Công ty TNHH May An Phú (bên A) còn phải
thanh toán cho Công ty CP Sợi Nam (bên B) số tiền là:|2500000
Biên bản này được lập thành 02 bản.""",
        "confirmation",
        1,
        2_500_000,
    ),
    "a lender's notice": (
        """\
NGÂN HÀNG ACB
THÔNG BÁO DƯ NỢ VAY
Tên khách hàng: Công ty An Phú
Hợp đồng tín dụng số: 01/2026
Dư nợ gốc tại ngày 31/07/2026:|480000000
Lãi phải trả:|3500000""",
        "confirmation",
        1,
        480_000_000,
    ),
    "a count with no table": (
        """\
BIÊN BẢN KIỂM KÊ TIỀN MẶT
Thời điểm kiểm kê: 17h ngày 31/07/2026
Số dư theo sổ quỹ:|||12500000
Số kiểm kê thực tế:|||12500000
Chênh lệch:|||0""",
        "cash_count",
        1,
        12_500_000,
    ),
    "stock under its warehouses": (
        """\
TỔNG HỢP TỒN KHO
Chi nhánh: CÔNG TY TNHH MAY AN PHÚ; Tháng 7 năm 2026
Mã hàng|Tên hàng|ĐVT|Đầu kỳ||Cuối kỳ|
|||Số lượng|Giá trị|Số lượng|Giá trị
Tên kho : Kho NVL (2 )|||3|30000|3|30000
1001|Tổng hợp hóa chất|kg|1|10000|1|10000
A|Cộng cụ: kéo|cái|2|20000|2|20000
Tên kho : Kho TP (1 )|||1|5000|1|5000
I|Total oil||1|5000|1|5000
Số dòng = 3|||4|35000|4|35000""",
        "stock_summary",
        3,
        35_000,
    ),
    "two suppliers of one name": (
        """\
CHI TIẾT CÔNG NỢ PHẢI TRẢ NHÀ CUNG CẤP
Tài khoản: 331, Loại tiền: <<Tổng hợp>>, Từ ngày 01/07/2026 đến ngày 31/07/2026
Ngày hạch toán|Số chứng từ|Diễn giải|TK công nợ|TK đối ứng|Phát sinh Nợ|Phát sinh Có|Dư Nợ|Dư Có
Tên nhà cung cấp: Cty A - Chi nhánh Hà Nội|||||0|100000||600000
01/07/2026||Số dư đầu kỳ|331||0|0|0|500000
15/07/2026|M1|Cộng tác viên|331|642|0|100000|0|600000
Cộng|||||0|100000|0|600000
Tên nhà cung cấp: Cty A - Chi nhánh Hà Nội
||Số dư đầu kỳ|331||0|0|0|70000
15/07/2026|M2|Số dư đầu kỳ trả nốt|331|112|70000|0|0|0
Cộng|||||70000|0|0|0
Tên nhà cung cấp: ACME - Vietnam
||Số dư đầu kỳ|331||||9000|
Cộng|||||0|0|9000|0
Tổng cộng|||||70000|100000|9000|600000""",
        "payables_detail",
        2,
        591_000,
    ),
    "invoices under a party's opening": (
        """\
CHI TIẾT CÔNG NỢ PHẢI THU THEO HÓA ĐƠN
Tài khoản: 131, Đến ngày 31/07/2026
Ngày chứng từ|Số chứng từ|Số hóa đơn|Ngày đến hạn|Giá trị hóa đơn|Hàng bán trả lại|Chiết khấu TT|Đã thu|Còn phải thu
Tên khách hàng: Cty A||||||||500000
15/05/2026|B1|11|15/06/2026|500000|0|0|200000|300000
15/07/2026|B2|12|15/08/2026|100000|0|0|0|100000
Cộng||||600000|0|0|200000|400000
Tên khách hàng: Cty B||||||||0
15/07/2026|B3|13|15/08/2026|100000|0|0|100000|0
Cộng||||100000|0|0|100000|0
Tổng cộng||||700000|0|0|300000|400000""",
        "receivables_detail",
        3,
        400_000,
    ),
    "form 01-LĐTL": (
        """\
Đơn vị: Công ty An Phú|||||||||||||||Mẫu số 01 - LĐTL
Bộ phận: ..........|||||||||||||||(Kèm theo Thông tư số 99/2025/TT-BTC ngày 27 tháng 10 năm 2025)
BẢNG THANH TOÁN TIỀN LƯƠNG|||||||||||||||Số: 07
Tháng 07 năm 2026
Số TT|Họ và tên|Ngạch bậc lương hoặc cấp bậc chức vụ|Hệ số lương|Lương sản phẩm||Lương thời gian||Nghỉ việc ngừng việc hưởng ...% lương||Phụ cấp thuộc quỹ lương|Phụ cấp khác|Tổng số|Tạm ứng kỳ I|Các khoản phải khấu trừ vào lương||||Kỳ II được lĩnh|
||||Số SP|Số tiền|Số công|Số tiền|Số công|Số tiền|||||BHXH|…|Thuế TNCN phải nộp|Cộng|Số tiền|Ký nhận
A|B|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|C
1|Lan|Giám đốc|1|||26|10000000|||||10000000|1000000|800000|250000|10000|1060000|7940000
|Cộng||||||10000000|||||10000000|1000000|800000|250000|10000|1060000|7940000
Tổng số tiền (viết bằng chữ): Bảy triệu""",
        "payroll",
        1,
        7_940_000,
    ),
    "the statement of a loan account": (
        """\
NGÂN HÀNG TMCP ĐẦU TƯ VÀ PHÁT TRIỂN
Chi nhánh Bình Dương
SAO KÊ TÀI KHOẢN TIỀN VAY
Tên khách hàng:||CÔNG TY AN PHÚ||Mã số thuế:|3701234567
Số tài khoản:||123456789||Loại tiền:|VND
Từ ngày:|01/07/2026|Đến ngày:|31/07/2026
Hạn mức:||900000000
Dư nợ đầu kỳ:||500000000
Ngày GD|Nội dung|Ghi nợ|Ghi có|Số dư
15/07/2026|Thu nợ gốc||20000000|480000000
Dư nợ cuối kỳ:||480000000
Lãi phát sinh trong kỳ:||3000000""",
        "confirmation",
        1,
        480_000_000,
    ),
    "minutes with the sides abreast": (
        """\
BIÊN BẢN ĐỐI CHIẾU CÔNG NỢ
Hôm nay, ngày 31 tháng 07 năm 2026
BÊN A (BÊN BÁN)||BÊN B (BÊN MUA)
Công ty Sợi Nam||Công ty An Phú
MST: 0301112223||MST: 3701234567
STT|Diễn giải|Số tiền
1|Số dư đầu kỳ|-100000
4|Số dư cuối kỳ|-2500000
Kết luận
Bên A còn nợ Bên B: 2,500,000 VND""",
        "confirmation",
        1,
        2_500_000,
    ),
    "invoices with merged cells": (
        """\
BẢNG KÊ HÓA ĐƠN, CHỨNG TỪ HÀNG HÓA, DỊCH VỤ MUA VÀO
Quý 3 năm 2026
STT|Hóa đơn, chứng từ||||Tên người bán|MST người bán|Mặt hàng|Giá trị HHDV mua vào chưa có thuế GTGT|Thuế suất (%)|Thuế GTGT
|Mẫu số|Ký hiệu|Số hóa đơn|Ngày, tháng, năm phát hành
1|1|C26TAA|12|15/07/2026|Cty A|0301112223|Vải|1000000|8|80000
|||||||Chỉ|100000|10|10000
2||||16/07/2026|Hải quan||Thuế NK|500000|KHAC|40000
Tổng cộng||||||||1600000||130000""",
        "purchase_vat_list",
        3,
        130_000,
    ),
    "groups that have codes": (
        """\
BÁO CÁO TỔNG HỢP NHẬP - XUẤT - TỒN
Kỳ báo cáo: 07/2026
Mã VT|Tên vật tư, hàng hóa|Đvt|Tồn đầu kỳ||Nhập trong kỳ||Xuất trong kỳ||Tồn cuối kỳ|
|||Lượng|Tiền|Lượng|Tiền|Lượng|Tiền|Lượng|Tiền
152|Nguyên liệu, vật liệu|||150000||200000||100000||250000
PP|Hạt PP|kg|10|100000|20|200000|10|100000|20|200000
PE|Hạt PE|kg|5|50000|||||5|50000
155|Thành phẩm|||30000||||||30000
G1|Ghế|cái|3|30000|||||3|30000
|Tổng cộng|||180000||200000||100000||280000""",
        "stock_summary",
        3,
        280_000,
    ),
    "form S31-DN": (
        """\
SỔ CHI TIẾT THANH TOÁN VỚI NGƯỜI MUA (NGƯỜI BÁN)
Tài khoản: 131
Đối tượng: Công ty A
Loại tiền: VNĐ
Tháng 7 năm 2026
Ngày, tháng ghi sổ|Chứng từ||Diễn giải|TK đối ứng|Thời hạn được chiết khấu|Số phát sinh||Số dư|
|Số hiệu|Ngày, tháng||||Nợ|Có|Nợ|Có
A|B|C|D|E|1|2|3|4|5
|||- Số dư đầu kỳ|||||500000|
|||- Số phát sinh trong kỳ
05/07|BH1|05/07|Bán|511||300000||800000|
09/07|BC1|09/07|Thu|112|||200000|600000|
|||- Cộng số phát sinh|x|x|300000|200000|x|x
|||- Số dư cuối kỳ|x|x|x|x|600000|""",
        "receivables_detail",
        2,
        600_000,
    ),
    "FAST's stock card": (
        """\
SỔ CHI TIẾT VẬT TƯ
Kho: KNVL - Kho nguyên liệu
Vật tư: PP - Hạt nhựa PP, Đvt: Kg, Tk: 152
Từ ngày 01/07/2026 đến ngày 31/07/2026
Ngày ct|Số ct|Khách hàng|Diễn giải|Mã nx|Giá|Sl nhập|Tiền nhập|Sl xuất|Tiền xuất|Sl tồn|Số dư
|||Tồn đầu kỳ|||||||10|100000
05/07/2026|PN1|Cty A|Mua|331|10000|20|200000|||30|300000
|||Nhập trong kỳ|||20|200000
|||Xuất trong kỳ|||||0|0
|||Tồn cuối kỳ|||||||30|300000""",
        "stock_ledger",
        1,
        300_000,
    ),
    "a total above its rows": (
        """\
BÁO CÁO CÔNG NỢ KHÁCH HÀNG
T07/2026
STT|Mã KH|Tên KH|Nợ đầu kỳ|Bán trong kỳ|Thu trong kỳ|Nợ cuối kỳ
||TỔNG CỘNG|500000|300000|200000|600000
1|K1|Cty A|400000|300000|200000|500000
2|K2|Cty B|100000|||100000""",
        "receivables_summary",
        2,
        600_000,
    ),
    "both balances above the lines": (
        """\
SỔ CHI TIẾT CÔNG NỢ
Tài khoản: 131
Ngày ct|Số ct|Diễn giải|Tk đ.ứng|Ps nợ|Ps có
||Khách hàng: K1 - Cty A
||1. Dư đầu kỳ||500000|
||2. Phát sinh trong kỳ||300000|
||3. Dư cuối kỳ||800000|
15/07/2026|B1|Bán|511|300000|""",
        "receivables_detail",
        1,
        800_000,
    ),
}
