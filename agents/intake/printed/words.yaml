# What all printed reports share. words.py explains how titles are compared.

# Each key stands for any of its phrases.
words:
  quantity: số lượng; SL; SLg; qty; quantities
  value: giá trị; GT; trị giá; thành tiền; số tiền; tiền; amount; amounts; amt
  price: đơn giá; unit price; unit cost
  opening: đầu kỳ; đầu; đầu tháng; đầu quý; ĐK; beginning; begin; open; b/f; brought forward
  closing: cuối kỳ; cuối; cuối tháng; cuối quý; CK; ending; end; close; c/f; carried forward
  during: >-
    trong kỳ; trong tháng; kỳ này; tháng này; this period; this month; in period; in the period;
    for the period; current period; current month; period
  movement: phát sinh; số phát sinh; PS; movements; turnover; arising; transactions
  balance: số dư; dư; balances; bal
  balance opening: SDĐK
  balance closing: SDCK
  debit: nợ; bên nợ; ghi nợ; dr; debits
  credit: có; bên có; ghi có; cr; credits
  total: tổng; cộng; tổng cộng; tổng số; totals; sum
  code: mã; mã số; id
  name: tên
  number: số; số hiệu; num; nbr
  date: ngày; ngày tháng; ngày tháng năm
  voucher: chứng từ; CT; C.từ; Ctừ; document; doc
  voucher number: voucher no; document no; doc no; ref no; reference
  invoice: hóa đơn; HĐ; HĐơn; inv
  invoice number: invoice no; inv no
  posting: hạch toán; ghi sổ; HT; posted; accounting
  account: tài khoản; TK; acct; a/c
  account number: account no; SHTK
  contra: đối ứng; Đ.ứng; corresponding; offset; crsp; counter
  account contra: TK ĐƯ; TKĐƯ
  debt: công nợ
  description: diễn giải; nội dung; memo; particulars; narration; details
  unit: đơn vị tính; ĐVT; ĐV tính; uom; unit of measure
  taxcode: mã số thuế; MST; MS thuế; tax code; tax id; tax no; tax number; TIN
  customer: khách hàng; khách; người mua; bên mua; buyer; client; customers
  supplier: nhà cung cấp; NCC; nhà CC; người bán; bên bán; vendor; seller; suppliers
  party: đối tượng; ĐT; đối tác; partner
  currency: loại tiền; tiền tệ; đơn vị tiền tệ; loại ngoại tệ; ccy
  foreign: nguyên tệ; ngoại tệ; NT; foreign currency; original currency; FC
  converted: quy đổi; QĐ; equivalent
  remaining: còn lại; CL; outstanding; residual
  accumulated: lũy kế; LK; cumulative; accum
  group: nhóm; loại; category; type
  department: bộ phận; phòng ban; phòng; đơn vị sử dụng; phân xưởng; dept
  ordinal: STT; số TT; số thứ tự; thứ tự
  "": VND; VNĐ; của; và; theo; các; of; the; and; per

lists:
  posting_date: ngày hạch toán; ngày chứng từ; ngày; chứng từ ngày ghi sổ; transaction date
  voucher: số chứng từ; số phiếu; chứng từ; số
  text: diễn giải; diễn giải chung; diễn giải chi tiết; lý do
  contra: TK đối ứng; số hiệu TK đối ứng; đối ứng

# Columns that any report may have.
texts:
  ordinal: STT; TT
  category: nhóm ...

# The rest are patterns without diacritics.

# Reports that other readers take, or that nobody reads. Their columns alone would mislead.
other_headings: >-
  nhat ky; so cai; can doi (so phat sinh |phat sinh )?(tai khoan|tk); can doi (so )?phat sinh$;
  chi tiet (cac |mot )?tai khoan; sao ke; so phu; tien gui; danh sach hoa don; bang ke chung tu;
  tuoi no; ^(bang )?(ke hoach|du toan); journal; general ledger; trial balance; statement; ag(e)?ing; budget

# A sheet with such a name is a report of its own, even if it looks like the sheet before.
own_sheets: mua ?vao; ban ?ra; dau ?(vao|ra); phai ?(thu|tra); \b[13]31\b

opening_rows: >-
  (so )?(du|ton)( no| co| kho| quy)? dau( (ky|thang|quy|nam|ngay)\b.*)?; dau ky;
  (so )?(du|ton)( quy| kho)? (ky|thang|nam) truoc( (chuyen|mang) sang)?;
  (opening|beginning)( balance| stock)?; balance (b/f|brought forward)
closing_rows: >-
  (so )?(du|ton)( no| co| kho| quy)? cuoi( (ky|thang|quy|nam|ngay)\b.*)?; cuoi ky;
  (closing|ending)( balance| stock)?; balance (c/f|carried forward)
# What a ledger prints above its lines, or with their sums below them.
movement_rows: >-
  (so )?(phat sinh|ps|nhap|xuat|thu|chi)( no| co| kho)? trong (ky|thang); (so )?phat sinh

# How the lines at the foot of a page, or of the whole report, begin.
margins: >-
  nguoi (lap|ghi so|dai dien|duyet|kiem|nop thue); lap (bieu|bang); ke toan truong$;
  (tong )?giam doc$; thu (kho|quy)$; thu truong; truong ban; \(?ky,? (va |ghi |ro |ho |ten);
  (tong )?(so tien )?\(?(viet )?bang chu; ([^,]{0,30}, ?)?ngay[ .\d]+thang[ .\d]+nam[ .\d]*$;
  so nay co; ngay mo so; (a?mis|misa|fast|bravo)( ke toan| sme| accounting|\.vn|$);
  (trang|page):? ?\d; \d+ ?/ ?\d+$; (ngay in|in ngay|printed); prepared by; approved by;
  chief accountant$; (general )?director$

# What a heading says before a colon.
labels:
  account: (so hieu )?(tai khoan|tk)( cong no| kho| thue| tien mat)?; account( no| code)?
  currency: loai (tien|quy|ngoai te); (ma )?ngoai te; (don vi )?tien te; currency; don vi tinh; dvt
  branch: chi nhanh; don vi co so; dvcs; co cau to chuc; branch
  filter: >-
    (ma |ten |tai )?kho( hang)?; nhom .*; loai (tscd|ccdc|tai san|vthh|vat tu|hang).*;
    (ma |ten )?(hang|mat hang|vat tu|vthh|hang hoa|khach hang|khach|nha cung cap|ncc|doi tuong);
    phong ban; don vi su dung; nhan vien( ban hang| mua hang)?; cong trinh; warehouse; item;
    (item|customer|supplier) group; customer; supplier; vendor; department
  period: >-
    (ky|thoi (gian|diem))( .*)?; (tu|den|tai|tinh den)( ngay)?; ngay; thang; quy; nam; period;
    from( date)?; to( date)?; date; month; as (of|at)
  other: >-
    don vi; ten .*; nguoi .*; dia diem.*; ghi chu; cong ty; dia chi; ma so thue; mst; mau( so)?; so; dien thoai; trang thai;
    tinh trang; ngay (in|lap); (thong ke|sap xep|xem) theo; company; address; tax code; unit
everything: >-
  <<.*(tat ca|tong hop|all).*>>; tat ca.*; tong hop; toan (bo|cong ty|doanh nghiep).*; all( .*)?;
  .*bao gom.*(phu thuoc|chi nhanh).*; .*including.*; \W*
