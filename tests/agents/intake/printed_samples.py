"""July's reports of a small garment maker, as rows. A "|" separates the cells."""

# ruff: noqa: E501
import csv
import io
import re
from datetime import date

JULY = "Tháng 7 năm 2026"
COMPANY = ["CÔNG TY TNHH MAY AN PHÚ", "Số 5 đường 3 tháng 2, Phường Tân Bình, Bình Dương"]
SIGNATURES = [
    "",
    "||Ngày 05 tháng 08 năm 2026",
    "Người lập biểu||Kế toán trưởng||Giám đốc",
    "(Ký, họ tên)||(Ký, họ tên)||(Ký, họ tên, đóng dấu)",
    "",
    "Lê Thị Lan||Trần Văn Ba||Vũ An",
]

STOCK_SUMMARY = f"""TỔNG HỢP TỒN KHO
Kho: <<Tất cả>>, Nhóm VTHH: <<Tất cả>>, {JULY}

Tên kho|Mã hàng|Tên hàng|ĐVT|Đầu kỳ||Nhập kho||Xuất kho||Cuối kỳ|
||||Số lượng|Giá trị|Số lượng|Giá trị|Số lượng|Giá trị|Số lượng|Giá trị
Kho NVL|VAI01|Vải cotton|m|100|5000000|50.5|2525000|30|1500000|120.5|6025000
Kho NVL|CHI02|Chỉ may||||40|400000|45|450000|-5|-50000
Tổng kho TP|AO01|Áo sơ mi|cái|10|2000000|||||10|2000000
Tổng cộng||||110|7000000|90.5|2925000|75|1950000|125.5|7975000"""

STOCK_LEDGER = f"""SỔ CHI TIẾT VẬT TƯ HÀNG HÓA
Kho: <<Tất cả>>, {JULY}

Tên kho|Tên hàng|Ngày hạch toán|Ngày chứng từ|Số chứng từ|Diễn giải|ĐVT|Đơn giá|Nhập||Xuất||Tồn|
||||||||Số lượng|Giá trị|Số lượng|Giá trị|Số lượng|Giá trị
Mã kho: NVL||||||||90.5|2925000|75|1950000|115.5|5975000
Mã hàng: VAI01||||||||50.5|2525000|30|1500000|120.5|6025000
Kho NVL|Vải cotton||||Số dư đầu kỳ|m||||||100|5000000
Kho NVL|Vải cotton|03/07/2026|03/07/2026|NK001|Mua vải: lô 1|m|50000|50.5|2525000|||150.5|7525000
Kho NVL|Vải cotton|20/07/2026|20/07/2026|XK001|Xuất may|m|50000|||30|1500000|120.5|6025000
Mã hàng: CHI02||||||||40|400000|45|450000|-5|-50000
Kho NVL|Chỉ may|04/07/2026|04/07/2026|NK002|Mua chỉ||10000|40|400000|||40|400000
Kho NVL|Chỉ may|21/07/2026|21/07/2026|XK002|Xuất may||10000|||45|450000|-5|-50000
Mã kho: TP||||||||||||10|2000000
Mã hàng: AO01||||||||||||10|2000000
Kho TP|Áo sơ mi||||Số dư đầu kỳ|cái||||||10|2000000
Tổng cộng||||||||90.5|2925000|75|1950000|125.5|7975000"""

RECEIVABLES_SUMMARY = """TỔNG HỢP CÔNG NỢ PHẢI THU KHÁCH HÀNG
Tài khoản: 131, Loại tiền: <<Tổng hợp>>, Từ ngày 01/07/2026 đến ngày 31/07/2026

Mã khách hàng|Tên khách hàng|Mã số thuế|TK công nợ|Số dư đầu kỳ||Phát sinh||Số dư cuối kỳ|
||||Nợ|Có|Nợ|Có|Nợ|Có
KH01|Tổng công ty Dệt Việt|0101234567|131|9000000||11000000|8000000|12000000|
KH02|Total Energies|0309876543|131||||2000000||2000000
Tổng cộng||||9000000||11000000|10000000|12000000|2000000"""

RECEIVABLES_DETAIL = """CHI TIẾT CÔNG NỢ PHẢI THU KHÁCH HÀNG
Tài khoản: 131, Loại tiền: <<Tổng hợp>>, Từ ngày 01/07/2026 đến ngày 31/07/2026

Ngày hạch toán|Ngày chứng từ|Số chứng từ|Ngày hóa đơn|Số hóa đơn|Diễn giải|TK công nợ|TK đối ứng|Phát sinh||Số dư|
||||||||Nợ|Có|Nợ|Có
Tên khách hàng: Tổng công ty Dệt Việt
|||||Số dư đầu kỳ|131||||9000000|
05/07/2026|05/07/2026|BH001|05/07/2026|0000101|Bán áo|131|5111|12000000||21000000|
06/07/2026|06/07/2026|BH002|06/07/2026|0000102|Ghi giảm|131|5111|-1000000||20000000|
25/07/2026|25/07/2026|BC001|||Thu tiền|131|1121||8000000|12000000|
|||||Cộng|131||11000000|8000000|12000000|
Tên khách hàng: Total Energies
28/07/2026|28/07/2026|BC002|||Ứng trước|131|1121||2000000||2000000
|||||Cộng|131|||2000000||2000000
Tổng cộng||||||||11000000|10000000|12000000|2000000"""

BY_INVOICE = """CHI TIẾT CÔNG NỢ PHẢI THU THEO HÓA ĐƠN
Tài khoản: 131, Loại tiền: VND, Từ ngày 01/07/2026 đến ngày 31/07/2026

Ngày hạch toán|Số chứng từ|Số hóa đơn|Hạn thanh toán|Giá trị hóa đơn|Trả lại, giảm giá|Chiết khấu|Số đã thu|Số còn phải thu
Tên khách hàng: Tổng công ty Dệt Việt||||||||1000000
15/07/2026|BH001|0000101|15/08/2026|12000000|1000000|||11000000
Tổng cộng||||12000000|1000000|||12000000"""


def for_suppliers(text):
    text = text.replace("PHẢI THU KHÁCH HÀNG", "PHẢI TRẢ NHÀ CUNG CẤP").replace("131", "331")
    return text.replace("khách hàng", "nhà cung cấp").replace("Nợ|Có", "Có|Nợ")


PURCHASES = f"""BẢNG KÊ HÓA ĐƠN, CHỨNG TỪ HÀNG HÓA, DỊCH VỤ MUA VÀO (MẪU QUẢN TRỊ)
{JULY}

Số hóa đơn|Ngày hóa đơn|Tên người bán|Mã số thuế người bán|Mặt hàng|Giá trị HHDV mua vào chưa có thuế|Thuế suất|Thuế GTGT|Tài khoản thuế
Nhóm HHDV mua vào: 1. Hàng hóa, dịch vụ dùng riêng cho SXKD chịu thuế GTGT|||||3525000||250000|
0000055|03/07/2026|Công ty Sợi Nam|0301112223|Vải cotton|2525000|8 %|202000|1331
0000055|03/07/2026|Công ty Sợi Nam|0301112223|Chỉ may|500000|10 %|48000|1331
0000912|18/07/2026|Trường Nghề|0302223334|Học phí|500000|KCT||1331
Tổng cộng|||||3525000||250000|"""

SALES = f"""BẢNG KÊ HÓA ĐƠN, CHỨNG TỪ HÀNG HÓA, DỊCH VỤ BÁN RA (MẪU QUẢN TRỊ)
{JULY}

Số hóa đơn|Ngày hóa đơn|Tên người mua|Mã số thuế người mua|Mặt hàng|Doanh số bán chưa có thuế GTGT|Thuế GTGT|TK thuế
Nhóm HHDV: 4. Hàng hóa, dịch vụ chịu thuế suất thuế GTGT 10%|||||11000000|880000|
0000101|15/07/2026|Tổng công ty Dệt Việt|0101234567|Áo sơ mi|12000000|960000|33311
0000102|16/07/2026|Tổng công ty Dệt Việt|0101234567|Trả lại|-1000000|-80000|33311
Tổng cộng|||||11000000|880000|"""

PAYROLL = f"""BẢNG THANH TOÁN TIỀN LƯƠNG
{JULY}

STT|Họ và tên|Hệ số lương|Lương thời gian||Phụ cấp khác|Tổng số|Tạm ứng kỳ I|Các khoản phải khấu trừ vào lương||||||Kỳ II được lĩnh|
|||Số công|Số tiền||||BHXH|BHYT|BHTN|Quỹ từ thiện|Thuế TNCN phải nộp|Cộng|Số tiền|Ký nhận
A|B|1|2|3|4|5|6|7|8|9|10|11|12|13|C
I|Bộ phận quản lý||26|20000000|1000000|21000000|5000000|1600000|300000|200000|50000|400000|2550000|13450000|
1|Lê Thị Lan|2.5|26|20000000|1000000|21000000|5000000|1600000|300000|200000|50000|400000|2550000|13450000|
II|Phân xưởng may||50|16000000||16000000||1280000|240000|160000|||1680000|14320000|
2|Trần Văn Ba|1|26|9000000||9000000||720000|135000|90000|||945000|8055000|
3|Vũ Thị Cúc|1|24|7000000||7000000||560000|105000|70000|||735000|6265000|
|Cộng||76|36000000|1000000|37000000|5000000|2880000|540000|360000|50000|400000|4230000|27770000|"""

OWN_PAYROLL = f"""BẢNG LƯƠNG XƯỞNG MAY {JULY.upper()}
Đơn vị tính: đồng

STT|Mã NV|Họ tên|Lương đóng BH|Ăn ca|Tổng thu nhập|Doanh nghiệp chịu|||||Khấu trừ vào lương||||Giảm trừ gia cảnh|Thu nhập tính thuế|Thuế TNCN|Thực lãnh
||||||BHXH (17,5%)|BHYT (3%)|BHTN (1%)|KPCĐ (2%)|Cộng|BHXH (8%)|BHYT (1,5%)|BHTN (1%)|Cộng||||
1|NV01|Lê Thị Lan|20000000|730000|21000000|3500000|600000|200000|400000|4700000|1600000|300000|200000|2100000|15500000|2670000|133500|18766500
2|NV02|Trần Văn Ba|9000000||9000000|1575000|270000|90000|180000|2115000|720000|135000|90000|945000|15500000|||8055000
Tổng cộng|||29000000|730000|30000000|5075000|870000|290000|580000|6815000|2320000|435000|290000|3045000||2670000|133500|26821500"""

ASSETS = f"""SỔ TÀI SẢN CỐ ĐỊNH
{JULY}

Mã TSCĐ|Tên TSCĐ|Loại TSCĐ|Đơn vị sử dụng|Ngày ghi tăng|Số CT ghi tăng|Ngày bắt đầu tính KH|Thời gian SD (tháng)|Thời gian SD còn lại (tháng)|Nguyên giá|Giá trị tính KH|Hao mòn trong kỳ|Hao mòn lũy kế|Giá trị còn lại|Giá trị KH tháng|TK nguyên giá|TK khấu hao
TS01|Máy may|Máy móc|Xưởng may|15/01/2026|GT01|15/01/2026|60|53|60000000|60000000|1000000|7000000|53000000|1000000|2112|2141
TS02|Xe tải|Phương tiện|Kinh doanh|20/07/2026|GT02|20/07/2026|120|119|372000000|372000000|1200000|1200000|370800000|3100000|2113|2141
Số dòng = 2|||||||||432000000|432000000|2200000|8200000|423800000|4100000||"""

DEPRECIATION_TABLE = f"""BẢNG TÍNH VÀ PHÂN BỔ KHẤU HAO TSCĐ
{JULY}

STT|Chỉ tiêu|Tỷ lệ khấu hao (%) hoặc thời gian sử dụng|Toàn DN||TK 627|TK 641
|||Nguyên giá TSCĐ|Số khấu hao||
A|B|1|2|3|4|5
1|I. Số khấu hao trích tháng trước||60000000|1000000|1000000|
2|II. Số KH TSCĐ tăng trong tháng||372000000|1200000||1200000
3|III. Số KH TSCĐ giảm trong tháng|||||
4|IV. Số KH trích tháng này (I + II - III)||432000000|2200000|1000000|1200000
|Cộng|x|432000000|2200000|1000000|1200000"""

TOOLS = f"""SỔ THEO DÕI CÔNG CỤ DỤNG CỤ
{JULY}

Mã CCDC|Tên CCDC|Loại CCDC|Lý do ghi tăng|Ngày ghi tăng|Số CT ghi tăng|Số kỳ phân bổ|Số kỳ PB còn lại|ĐVT|SL ghi tăng|Lũy kế SL đã giảm|SL còn lại|Giá trị CCDC|Giá trị PB hàng kỳ|Phân bổ trong kỳ|Lũy kế đã PB|Giá trị còn lại|TK chờ phân bổ
CC01|Bàn cắt|Dụng cụ|Mua mới|15/05/2026|GC01|12|9|cái|2|0|2|12000000|1000000|1000000|3000000|9000000|242
CC02|Kéo điện|Dụng cụ|Mua mới|15/06/2026|GC02|6|4|cái|3|0|3|3000000|500000|500000|1000000|2000000|242
Số dòng = 2||||||||||||15000000|1500000|1500000|4000000|11000000|"""

TOOLS_TABLE = f"""Bảng tính phân bổ CCDC
{JULY}

Mã CCDC|Tên CCDC|Số kỳ phân bổ|Giá trị CCDC|Phân bổ trong kỳ|||Giá trị còn lại
||||Đối tượng phân bổ|TK chi phí|Số tiền|
CC01|Bàn cắt|12|12000000|Xưởng may|6273|500000|9000000
||||Xưởng cắt|6273|500000|
CC02|Kéo điện|6|3000000|Xưởng may|6273|300000|2000000
CC02|Kéo điện|6|3000000|Văn phòng|6423|200000|2000000
Tổng cộng|||15000000|||1500000|11000000"""

PREPAID = f"""Bảng tính phân bổ chi phí trả trước
{JULY}

Mã CP trả trước|Tên CP trả trước|Ngày ghi nhận|Số tiền|Số tiền còn lại|Số kỳ phân bổ|Số kỳ phân bổ còn lại|Số tiền PB hàng kỳ|Tài khoản chờ phân bổ
TT01|Thuê xưởng|15/01/2026|120000000|50000000|12|5|10000000|242
Tổng cộng|||120000000|50000000|||10000000|"""

CASH_BOOK = f"""SỔ QUỸ TIỀN MẶT
Loại quỹ: VND, {JULY}

Ngày, tháng ghi sổ|Ngày, tháng chứng từ|Số hiệu chứng từ||Diễn giải|Số tiền|||Ghi chú
||Thu|Chi||Thu|Chi|Tồn|
A|B|C|D|E|1|2|3|G
||||Số tồn đầu kỳ|||5000000|
02/07/2026|02/07/2026|PT001||Rút tiền gửi|10000000||15000000|
19/07/2026|19/07/2026||PC001|Mua văn phòng phẩm||2500000|12500000|
||||Cộng phát sinh|10000000|2500000|x|
||||Số tồn cuối kỳ|||12500000|"""

CASH_COUNT = """BẢNG KIỂM KÊ QUỸ
(Dùng cho VNĐ)
Hôm nay, vào 17 giờ 00 ngày 31 tháng 07 năm 2026, tại văn phòng công ty, chúng tôi gồm:
STT|Diễn giải|Số lượng (tờ)|Số tiền
A|B|1|2
I|Số dư theo sổ quỹ|x|12500000
II|Số kiểm kê thực tế|x|12400000
1|Loại 500.000|24|12000000
2|Loại 200.000|2|400000
III|Chênh lệch (III = I - II)|x|100000"""

STOCK_COUNT = """BIÊN BẢN TỔNG HỢP KIỂM KÊ VẬT TƯ, CÔNG CỤ, SẢN PHẨM, HÀNG HOÁ
- Thời điểm kiểm kê: 16 giờ ngày 31 tháng 07 năm 2026
Kho: Kho NVL
STT|Tên, nhãn hiệu, quy cách vật tư, dụng cụ|Mã số|Đơn vị tính|Đơn giá|Theo sổ kế toán||Theo kiểm kê||Chênh lệch||||Phẩm chất
|||||Số lượng|Thành tiền|Số lượng|Thành tiền|Thừa||Thiếu||Còn tốt 100%
|||||||||Số lượng|Thành tiền|Số lượng|Thành tiền|
A|B|C|D|1|2|3|4|5|6|7|8|9|10
1|Vải cotton|VAI01|m|50000|120.5|6025000|118.5|5925000|||2|100000|118.5
2|Chỉ may|CHI02||10000|40|400000|40|400000|||||40
|Cộng|x|x|x|x|6425000|x|6325000|x||x|100000|x"""

CONFIRMATION = """BIÊN BẢN ĐỐI CHIẾU CÔNG NỢ
Căn cứ hợp đồng số 12/2025 ngày 15/03/2025
Hôm nay, ngày 03 tháng 08 năm 2026, chúng tôi gồm:
Bên A (Bên bán): Công ty TNHH May An Phú
Mã số thuế: 3701234567
Bên B (Bên mua): Tổng công ty Dệt Việt
Mã số thuế: 0101234567
Cùng đối chiếu công nợ từ ngày 01/07/2026 đến ngày 31/07/2026 như sau:
STT|Diễn giải|Số tiền
1|Số dư đầu kỳ|9000000
2|Số phát sinh tăng trong kỳ|11000000
3|Số phát sinh giảm trong kỳ|8000000
4|Số dư cuối kỳ|12000000
Kết luận: Tính đến hết ngày 31/07/2026, Bên B còn nợ Bên A số tiền là 12.000.000 đồng.
ĐẠI DIỆN BÊN A||ĐẠI DIỆN BÊN B"""

LOAN = """NGÂN HÀNG TMCP SÔNG HỒNG
SAO KÊ TÀI KHOẢN VAY
Từ ngày 01/07/2026 đến ngày 31/07/2026
Khách hàng: Công ty TNHH May An Phú
Số hợp đồng: HĐTD-01/2026
Ngày|Diễn giải|Giải ngân|Trả gốc|Trả lãi|Dư nợ gốc
|Dư nợ đầu kỳ||||500000000
25/07/2026|Trả nợ kỳ 7||20000000|3500000|480000000"""

INSURANCE = """THÔNG BÁO KẾT QUẢ ĐÓNG BHXH, BHYT, BHTN, BHTNLĐ, BNN
Tháng 07 năm 2026
Mã đơn vị: TA1234B
STT|NỘI DUNG|BHXH|BHYT|BHTN|BHTNLĐ, BNN|CỘNG
A|Kỳ trước mang sang|2500000|450000|200000|50000|3200000
1|Số lao động|3|3|3|3|
2|Phải đóng|2500000|450000|200000|50000|3200000
2.1|Thừa|||||
2.2|Thiếu|2500000|450000|200000|50000|3200000
B|Phát sinh trong kỳ|5030000|900000|400000|100000|6430000
1|Quỹ lương|20000000|20000000|20000000|20000000|
2|Phải đóng|5000000|900000|400000|100000|6400000
3|Lãi|30000||||30000
3.1|Số tiền tính lãi|2500000||||
C|Số tiền đã nộp trong kỳ|||||9700000
D|Phân bổ tiền đóng|7600000|1350000|600000|150000|9700000
Đ|Chuyển kỳ sau|70000||||70000
2|Phải đóng|70000||||70000
2.1|Thừa|70000||||70000"""

VAT_RETURN = """<?xml version="1.0" encoding="UTF-8"?>
<HSoThueDTu xmlns="http://kekhaithue.gdt.gov.vn/TKhaiThue"><HSoKhaiThue id="ID_1">
<TTinChung><TTinTKhaiThue><TKhaiThue><maTKhai>842</maTKhai><loaiTKhai>C</loaiTKhai><soLan>0</soLan>
<KyKKhaiThue><kieuKy>M</kieuKy><kyKKhai>07/2026</kyKKhai></KyKKhaiThue></TKhaiThue>
<NNT><mst>3701234567</mst></NNT></TTinTKhaiThue></TTinChung>
<CTieuTKhaiChinh><Header><ct09>Xưởng 2</ct09></Header><ct21>false</ct21><ct22>0</ct22>
<ct22_Cqt>9</ct22_Cqt><GiaTriVaThueGTGTHHDVMuaVao><ct23>3525000</ct23><ct24>250000</ct24>
</GiaTriVaThueGTGTHHDVMuaVao><ct23a/><ct40a>630000</ct40a><ct40>630000</ct40></CTieuTKhaiChinh>
<PLuc><PL_NQ><ct24>7</ct24><ct25>7</ct25></PL_NQ></PLuc></HSoKhaiThue></HSoThueDTu>"""

# Each with the report that it is, its rows and its total.
TABLES = {
    "stock summary": (STOCK_SUMMARY, "stock_summary", 3, 7_975_000),
    "stock ledger": (STOCK_LEDGER, "stock_ledger", 4, 7_975_000),
    "receivables": (RECEIVABLES_SUMMARY, "receivables_summary", 2, 10_000_000),
    "payables": (for_suppliers(RECEIVABLES_SUMMARY), "payables_summary", 2, 10_000_000),
    "receivables detail": (RECEIVABLES_DETAIL, "receivables_detail", 4, 10_000_000),
    "payables detail": (for_suppliers(RECEIVABLES_DETAIL), "payables_detail", 4, 10_000_000),
    "by invoice": (BY_INVOICE, "receivables_detail", 1, 12_000_000),
    "purchases": (PURCHASES, "purchase_vat_list", 3, 250_000),
    "sales": (SALES, "sales_vat_list", 2, 880_000),
    "payroll": (PAYROLL, "payroll", 3, 27_770_000),
    "own payroll": (OWN_PAYROLL, "payroll", 2, 26_821_500),
    "assets": (ASSETS, "depreciation", 2, 2_200_000),
    "tools": (TOOLS, "prepaid", 2, 1_500_000),
    "tools table": (TOOLS_TABLE, "prepaid", 2, 1_500_000),
    "prepaid": (PREPAID, "prepaid", 1, 10_000_000),
    "cash book": (CASH_BOOK, "cash_book", 2, 12_500_000),
    "stock count": (STOCK_COUNT, "stock_count", 2, 6_325_000),
}
PAPERS = {
    "06-TSCĐ": (DEPRECIATION_TABLE, "depreciation", 1, 2_200_000),
    "cash count": (CASH_COUNT, "cash_count", 1, 12_400_000),
    "confirmation": (CONFIRMATION, "confirmation", 1, 12_000_000),
    "loan": (LOAN, "confirmation", 1, 480_000_000),
    "C12": (INSURANCE, "insurance_notice", 25, -70_000),
}
REPORTS = TABLES | PAPERS


def rows_of(text):
    return [[_typed(cell) for cell in line.split("|")] for line in text.split("\n")]


def _typed(cell):
    if found := re.fullmatch(r"(\d\d)/(\d\d)/(\d{4})", cell):
        return date(*map(int, found.groups()[::-1]))
    is_number = re.fullmatch(r"-?(0|[1-9]\d*)(\.\d)?", cell) and not re.fullmatch(r"\d{10}", cell)
    return (float if "." in cell else int)(cell) if is_number else cell


def as_csv(rows, separator=",", number=str, day=lambda day: f"{day:%d/%m/%Y}", words=str):
    """Accounts and row numbers are left as they are, as a spreadsheet would leave them."""

    def written(cell):
        if isinstance(cell, date):
            return day(cell)
        if isinstance(cell, str):
            return words(cell)
        return str(cell) if isinstance(cell, int) and 0 <= cell < 40_000 else number(cell)

    rows = rows_of(rows) if isinstance(rows, str) else rows
    width, saved = max(map(len, rows)), io.StringIO()
    padded = ([*map(written, row), *[""] * (width - len(row))] for row in rows)
    csv.writer(saved, delimiter=separator).writerows(padded)
    return saved.getvalue()


def as_printed(text):
    """With the company above, empty columns, a page break before the last rows, and signatures."""
    lines = text.split("\n")
    is_table = any(text == table for table, *_ in TABLES.values())
    page_break = ["AMIS KẾ TOÁN|||1/2", *COMPANY] if is_table else []
    lines = [*COMPANY, *lines[:-2], *page_break, *lines[-2:], *SIGNATURES, "AMIS KẾ TOÁN|||2/2"]
    if is_table and len(lines[len(COMPANY) : -len(SIGNATURES) - 6]) < 4:
        lines = [*COMPANY, *text.split("\n")[:-1], *page_break, text.split("\n")[-1], *SIGNATURES]
    return [[one for cell in row for one in (cell, "")] for row in rows_of("\n".join(lines))]
