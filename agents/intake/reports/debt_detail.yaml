name: debt detail
headings: >-
  chi tiet.*(cong no|phai thu|phai tra); chi tiet thanh toan voi; ^so cong no;
  (receivables?|payables?|customer|supplier|vendor|\ba[rp]).* (details?|ledger);
  detail.*(receivable|payable)
words_of: debts
fillers: trong kỳ; giá trị; phát sinh; cuối kỳ
lists:
  who: khách hàng; nhà cung cấp; đối tượng; nhân viên
unused: mã chứng từ; hạn thanh toán ...
texts:
  party: mã {who}
  name: tên {who}
  party_and_name: "{who}"
  tax_code: mã số thuế ...
  debt_account: TK công nợ
  account: TK; số TK
  contra: "{contra}"
  document: "{voucher}"
  number: số hóa đơn; hóa đơn
  description: "{text}"
  currency: loại tiền; mã ngoại tệ
dates:
  date: "{posting_date}"
  invoice_date: ngày hóa đơn
money:
  debit: nợ
  credit: có
  increase: tăng
  decrease: giảm
  balance_debit: số dư nợ
  balance_credit: số dư có
  balance: số dư
  foreign_debit: nợ nguyên tệ
  foreign_credit: có nguyên tệ
  foreign_balance_debit: số dư nợ nguyên tệ
  foreign_balance_credit: số dư có nguyên tệ
  converted_debit: nợ quy đổi
  converted_credit: có quy đổi
  converted_balance_debit: số dư nợ quy đổi
  converted_balance_credit: số dư có quy đổi
needs: >-
  date; debit | increase | converted_debit | foreign_debit;
  credit | decrease | converted_credit | foreign_credit
sure_with: debt_account + contra; debt_account + balance_debit
key: party; name; party_and_name
groups: party_and_name; party; name; tax_code; account; debt_account; currency
running: >-
  balance; balance_debit; balance_credit; foreign_balance_debit; foreign_balance_credit;
  converted_balance_debit; converted_balance_credit
accounts: "*"
