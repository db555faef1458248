name: VAT list
headings: >-
  bang ke.*(mua vao|ban ra|dau vao|dau ra); (input|output|purchases?|sales) vat;
  vat.* (purchases?|sales|input|output); list of .*(purchased|sold)
words:
  goods: >-
    HHDV; hàng hóa dịch vụ; hàng hóa; hàng; mặt hàng; HH DV; goods and services; goods services;
    item
  vat: thuế GTGT; GTGT; thuế; thuế giá trị gia tăng; tax; thuế VAT
  net: >-
    chưa có thuế; chưa thuế; trước thuế; chưa có thuế GTGT; chưa thuế GTGT; chưa VAT; before tax;
    before VAT; excluding VAT; excl VAT; taxable
  rate: thuế suất; TS; T.suất; th suất; tỷ lệ
  sales: doanh số; doanh thu; revenue
  serial: ký hiệu; seri; sêri; số seri; series; symbol
  status: trạng thái; kết quả kiểm tra
  customer: KH
  "": mua vào; bán ra; đầu vào; đầu ra; mua; bán; phát hành; lập; biên lai nộp thuế; input; output
lists:
  who: người bán; người mua; đối tượng
unused: mẫu ...; tỷ giá; nguyên tệ ...; mã chứng từ; tổng tiền thanh toán
texts:
  number: số hóa đơn; số hóa đơn chứng từ; hóa đơn; số
  serial: ký hiệu hóa đơn; ký hiệu; ký hiệu hóa đơn chứng từ
  document: số chứng từ
  name: tên {who}; {who}; tên; tên đơn vị; tên công ty
  tax_code: mã số thuế ...
  description: mặt hàng; tên hàng; diễn giải
  vat_rate: thuế suất; thuế suất GTGT
  account: TK thuế; TK
  status: trạng thái ...
dates:
  invoice_date: ngày hóa đơn; ngày hóa đơn chứng từ; ngày
  date: ngày hạch toán; ngày chứng từ
money:
  net: >-
    chưa có thuế ...; doanh số; doanh số HHDV; giá trị HHDV; tiền hàng; thành tiền!;
    giá trị tính thuế; tổng tiền hàng
  vat: >-
    thuế GTGT; tiền thuế; tổng tiền thuế; thuế GTGT HHDV; thuế GTGT đủ điều kiện khấu trừ;
    thuế GTGT được khấu trừ
several: tax_code
needs: number; net; vat
sure_with: >-
  invoice_date + tax_code + account; invoice_date + tax_code + document + vat_rate;
  invoice_date + tax_code + description + vat_rate
groups: category
carried: number; serial; invoice_date; date; document; name; tax_code
accounts: 133; 1331; 3331; 33311
