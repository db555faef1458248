name: stock ledger
headings: >-
  chi tiet (vat tu|vat lieu|hang hoa|nguyen|vthh|hang ton|ton kho|thanh pham|kho); the kho;
  (stock|inventory|item) (ledger|card|detail); detail.* (stock|inventory)
words_of: stock
fillers: trong kỳ; phát sinh; cuối kỳ
unused: đơn giá ...; ngày hóa đơn; số hóa đơn; mã chứng từ
texts:
  item: mã hàng; mã; SKU
  name: tên hàng; tên quy cách ...; tên
  item_and_name: hàng
  unit: ĐVT; đơn vị
  location: tên kho; kho
  location_code: mã kho
  account: TK kho; TK; TK vật tư; inventory account
  contra: "{contra}; mã NX"
  document: "{voucher}"
  receipt_number: số chứng từ nhập; số phiếu nhập
  issue_number: số chứng từ xuất; số phiếu xuất
  description: "{text}"
dates:
  date: "{posting_date}"
money:
  value_in: nhập giá trị; nhập TT
  value_out: xuất giá trị; xuất TT
  closing: tồn giá trị; số dư giá trị; tồn TT; cuối kỳ giá trị; số dư
numbers:
  quantity_in: nhập số lượng
  quantity_out: xuất số lượng
  quantity: tồn số lượng; số dư số lượng; cuối kỳ số lượng
needs: date; value_in; value_out
sure_with: quantity_in + value_in + quantity_out + value_out
key: item; name; item_and_name
groups: item_and_name; item; name; location; location_code; account
running: quantity; closing
