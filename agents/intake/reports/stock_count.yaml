name: stock count
headings: >-
  kiem ke (vat tu|hang|kho|ton kho|nguyen|vat lieu|thanh pham|san pham|vthh|nvl);
  stock ?(count|take|taking); (inventory count|physical inventory)
words_of: stock
words:
  books: sổ kế toán; sổ sách; sổ KT; theo sổ; theo sổ kế toán; theo sổ sách; sổ kho; book; ledger; system
  counted: kiểm kê; thực tế; thực đếm; kiểm đếm; thực kiểm; KK; count; actual; physical
fillers: tồn
unused: chênh lệch ...; phẩm chất ...
texts:
  item: mã hàng; mã; SKU
  name: tên hàng; hàng; tên; tên quy cách ...; description
  location: tên kho; kho; kho kiểm kê; tại kho; địa điểm kiểm kê; địa điểm
  location_code: mã kho
money:
  book_value: sổ kế toán giá trị
  value: kiểm kê giá trị
numbers:
  book_quantity: sổ kế toán số lượng; sổ kế toán!
  quantity: kiểm kê số lượng; kiểm kê!
needs: item | name; quantity | value
sure_with: book_quantity + quantity
key: item; name
groups: category; location; location_code
