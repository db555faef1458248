name: debt summary
headings: >-
  (tong hop|can doi|so du|bao cao).*(cong no|phai thu|phai tra); tong hop thanh toan voi;
  (receivables?|payables?|customer|supplier|vendor|\ba[rp]).* (summary|balances?);
  summary of .*(receivable|payable)
words_of: debts
fillers: số dư; trong kỳ; giá trị; phát sinh; công nợ
lists:
  who: khách hàng; nhà cung cấp; đối tượng; nhân viên; khách hàng nhà cung cấp
unused: lũy kế ...
texts:
  party: mã {who}; mã
  name: tên {who}; {who}; tên; tên đơn vị
  tax_code: mã số thuế ...
  account: TK công nợ; TK; số TK; mã TK
  account_name: tên TK
  currency: loại tiền; mã ngoại tệ
dates:
  date: ngày hạch toán; ngày chứng từ
money:
  opening_debit: đầu kỳ nợ
  opening_credit: đầu kỳ có
  opening: đầu kỳ; đầu kỳ phải thu
  debit: phát sinh nợ; nợ!
  credit: phát sinh có; có!
  increase: tăng; phát sinh phải thu; bán; mua
  decrease: giảm; đã thu; thu; trả; thanh toán
  closing_debit: cuối kỳ nợ; dư nợ!
  closing_credit: cuối kỳ có; dư có!
  closing: cuối kỳ; cuối kỳ phải thu; còn phải thu; số còn phải thu; số dư!
  foreign_opening_debit: đầu kỳ nợ nguyên tệ
  foreign_opening_credit: đầu kỳ có nguyên tệ
  foreign_debit: nợ nguyên tệ
  foreign_credit: có nguyên tệ
  foreign_closing_debit: cuối kỳ nợ nguyên tệ
  foreign_closing_credit: cuối kỳ có nguyên tệ
  converted_opening_debit: đầu kỳ nợ quy đổi
  converted_opening_credit: đầu kỳ có quy đổi
  converted_debit: nợ quy đổi
  converted_credit: có quy đổi
  converted_closing_debit: cuối kỳ nợ quy đổi
  converted_closing_credit: cuối kỳ có quy đổi
needs: >-
  party | name;
  closing_debit | closing_credit | closing | converted_closing_debit | foreign_closing_debit
key: party; name
groups: category; account; currency
accounts: "*"
coded_groups: true
