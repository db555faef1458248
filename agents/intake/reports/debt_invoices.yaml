name: debts by invoice
headings: >-
  (cong no|phai thu|phai tra).*hoa don; hoa don (con no|chua thanh toan);
  (receivable|payable).*by invoice; (open|unpaid|outstanding) invoices
words_of: debts
fillers: giá trị; số; tổng; cuối kỳ
lists:
  who: khách hàng; nhà cung cấp; đối tượng
unused: số ngày ...; ngày quá hạn ...; nguyên tệ ...
texts:
  party: mã {who}
  name: tên {who}
  party_and_name: "{who}"
  account: TK công nợ; TK
  document: số chứng từ; chứng từ
  number: số hóa đơn; hóa đơn
  description: "{text}"
dates:
  invoice_date: ngày hóa đơn
  date: ngày chứng từ; ngày hạch toán; ngày
  due_date: hạn thanh toán; ngày đến hạn; thời hạn thanh toán; ngày thanh toán
money:
  total: >-
    giá trị hóa đơn; tổng giá trị hóa đơn; tổng hóa đơn; tiền trên hóa đơn; phải thu;
    tổng tiền thanh toán; tổng tiền; số tiền!; số nợ
  paid: đã thu ...
  remaining: còn phải thu; còn lại; còn nợ; số dư; balance due; amount due; còn phải thu ...
needs: remaining; number | document
sure_with: number + due_date + remaining
key: party; name; party_and_name
groups: party_and_name; party; name; account
accounts: "*"
