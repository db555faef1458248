name: stock summary
headings: >-
  (tong hop|bao cao|bang ke).*ton kho; nhap\W+xuat\W+ton; xuat\W+nhap\W+ton; \bnxt\b;
  tong hop chi tiet (vat lieu|vat tu); (stock|inventory) (summary|balance|report|movement);
  summary of (stock|inventory)
words_of: stock
fillers: tồn; số dư; trong kỳ; phát sinh; tổng
unused: đơn giá ...
texts:
  item: mã hàng; mã; SKU; mã hiệu
  name: tên hàng; hàng; tên; tên quy cách ...; description; item description
  unit: ĐVT; đơn vị
  location: tên kho; kho
  location_code: mã kho
  account: TK kho; TK; TK vật tư; mã TK; số TK; inventory account
money:
  opening: đầu kỳ giá trị; dư đầu; đầu kỳ TT
  value_in: nhập giá trị; nhập TT
  value_out: xuất giá trị; xuất TT
  closing: cuối kỳ giá trị; dư cuối; cuối kỳ TT; tồn giá trị; giá trị!
numbers:
  opening_quantity: đầu kỳ số lượng; tồn đầu
  quantity_in: nhập số lượng
  quantity_out: xuất số lượng
  quantity: cuối kỳ số lượng; tồn cuối; tồn số lượng; số lượng!
needs: item | name; closing
sure_with: opening + value_in + value_out + closing; opening_quantity + opening + quantity + closing
key: item; name
groups: category; location; location_code; account
coded_groups: true
