name: cash book
headings: so quy; chi tiet quy; (bao cao|so) (thu chi )?(quy )?tien mat; cash ?book
words:
  in: thu; receipt; receipts; received
  out: chi; payment; payments; paid
  balance: tồn; số tồn; tồn quỹ
  voucher: phiếu
fillers: giá trị; phát sinh; trong kỳ; cuối kỳ
unused: mã chứng từ
texts:
  document: số chứng từ; chứng từ; số
  receipt_number: số phiếu thu; phiếu thu; số PT
  payment_number: số phiếu chi; phiếu chi; số PC
  description: "{text}"
  account: TK
  contra: "{contra}"
  party: mã đối tượng; mã khách
  name: tên đối tượng; người nhận người nộp; người nộp; người nhận; đối tượng; tên khách
dates:
  date: "{posting_date}"
money:
  debit: thu; nợ
  credit: chi; có
  balance: tồn; dư nợ
needs: date; debit; credit
sure_with: receipt_number + payment_number + balance
groups: category; account
running: balance
accounts: "*"
