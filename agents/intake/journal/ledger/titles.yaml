# What a ledger has beside a journal's columns. The patterns have no diacritics.

name: account ledger
lists:
  balance: số dư; dư; số dư cuối; số dư cuối kỳ; dư cuối; dư cuối kỳ; số dư lũy kế; số tồn; tồn
  in_base: quy đổi; QĐ; VND

columns:
  debit_balance:
    type: money
    titles: "{balance} nợ {in_base}; {balance} nợ"
  credit_balance:
    type: money
    titles: "{balance} có {in_base}; {balance} có"
  running_balance:
    type: money
    titles: "{balance} {in_base}; {balance}"

# The journal's columns that no ledger has.
not_in_a_ledger: >-
  amount; side; debit_party; credit_party; debit_party_name; credit_party_name; shown_number;
  voucher_status; void_reason; amounts_in; amount_price; amount_as_printed

headings: so cai; so (ke toan )?chi tiet (cac |cua |nhieu |mot |theo |tat ca )*(tai khoan|tk)
journal_headings: nhat ky chung
account: (so hieu |ma |so )?(tai khoan|tk); so hieu; account
opening: (so )?(du|ton)( no| co)? dau; (opening|beginning) balance
closing: (so )?(du|ton)( no| co)? cuoi; (closing|ending) balance
total: (tong |cong )?(so )?(phat sinh|ps); tong (so )?tien
