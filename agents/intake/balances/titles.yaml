# The columns of a trial balance, or of a list of balances by party. These titles find the header
# and the columns of text. Titles of amounts vary too much to list, so columns.py sorts them by the
# words below. The amounts that have no titles are for a person to map a column to.

name: trial balance
accents_mean_vietnamese: no
lists:
  balances: >-
    số dư cuối kỳ; dư cuối kỳ; cuối kỳ; số dư cuối; dư cuối; số dư cuối tháng; số dư cuối năm;
    số dư cuối quý; số cuối kỳ; số cuối năm; số dư đầu kỳ; dư đầu kỳ; đầu kỳ; số dư đầu; dư đầu;
    số dư đầu tháng; số dư đầu năm; số dư đầu quý; số đầu kỳ; số đầu năm; đầu năm; số dư; dư;
    SDCK; SDĐK; SD cuối kỳ; SD đầu kỳ; closing balance; ending balance; end balance;
    final balance; closing; ending; balance c/f; opening balance; beginning balance;
    initial balance; opening; beginning; balance b/f; ytd balance; net balance; balance; ytd;
    year to date; solde final; solde de clôture; solde initial; à nouveau; soldes; solde;
    soldes cumulés; cumul
  movements: >-
    số phát sinh trong kỳ; phát sinh trong kỳ; số phát sinh trong tháng; số phát sinh trong năm;
    số phát sinh; phát sinh; PS; SPS; số PS; số PS trong kỳ; PS trong kỳ; trong kỳ; movement;
    movements; activity; turnover; period; month; total; mouvements; mouvement
  group: "{balances}; {movements}"
  debit_side: nợ; debit; debits; dr; débiteur
  credit_side: có; credit; credits; cr; créditeur
  balance_of: dư; số dư; SD
  end: "{balances}; cuối; đầu; CK; ĐK"

columns:
  account_code:
    need: required
    help: The account.
    titles: "{account_number}; code; compte; {full_name}; account; accounts; number; numéro; mã"
  party:
    help: Whose balance it is.
    titles: "{party}; mã nhân viên; vendor id; customer id"
  party_name:
    help: That party's name.
    titles: >-
      tên đối tượng; tên khách hàng; tên khách; tên KH; tên nhà cung cấp; tên NCC; tên nhân viên;
      khách hàng; nhà cung cấp; partner name; customer name; supplier name; vendor name; customer;
      supplier; vendor
  account_name:
    help: The account's name.
    titles: >-
      {account_name}; {full_name}; name; account; description; tên; tài khoản; diễn giải;
      intitulé; libellé; particulars; details
  account_type:
    help: Its class.
    titles: type; account class; loại tài khoản
  currency:
    help: The currency of its foreign amounts.
    titles: "{currency}"
  opening_debit:
    help: An amount.
  opening_credit:
    help: An amount.
  movement_debit:
    help: An amount.
  movement_credit:
    help: An amount.
  closing_debit:
    help: An amount.
  closing_credit:
    help: An amount.
  opening_balance:
    help: An amount.
  closing_balance:
    help: An amount.
  any_debit:
    help: One of the debit columns.
    titles: >-
      {group} {debit_side} | {debit_side} {group}; {balance_of} nợ {end}; nợ CK; nợ ĐK;
      {month} debit; debit; debits; dr; débiteur; debit amount; nợ
  any_credit:
    help: One of the credit columns.
    titles: >-
      {group} {credit_side} | {credit_side} {group}; {balance_of} có {end}; có CK; có ĐK;
      {month} credit; credit; credits; cr; créditeur; credit amount; có
  any_balance:
    need: required
    help: One of the columns of signed balances.
    titles: "{balances}; amount"
  not_a_balance:
    help: A column that only other tables have.
    titles: >-
      {other_keys}; date; {table_date}; {journal_date}; {bank_date}; from date; period; entry;
      entry no; voucher; voucher no; journal no; transaction id; số chứng từ; số CT
  only_in_a_chart:
    help: A column of a chart that also prints balances.
    titles: detail type; tax line; tax code; dashboard; enable payments

# QuickBooks gives its column of accounts no title.
stand_ins:
  account_code: account_name; party; party_name; any_debit + any_credit
  any_balance: >-
    any_debit + any_credit; opening_debit + opening_credit; movement_debit + movement_credit;
    closing_debit + closing_credit; opening_balance; closing_balance

# The sides are repeated under each group, and the reader tells them apart.
may_repeat: any_debit; any_credit

# The account that a Vietnamese list by party is about, by the first of these words that it has.
control_accounts:
  phai tra: 331
  phai thu: 131
  nha cung cap|\bncc\b: 331
  khach hang: 131

# Patterns of whole words, without diacritics. The first that a title has says what it holds.
stages:
  ignored: budget; variance; (prior|previous|last) year; py; n 1; (nam|ky) truoc; ty le
  cumulative: luy ke; lk; ytd; year to date; cumul\w*
  opening: >-
    dau; dk; sddk; open; opening; begin; beginning; start; starting; initial; b f; b fwd; bf;
    brought; previous; prior; ouverture; nouveaux?; anterieurs?; debut
  closing: >-
    cuoi; ck; sdck; close; closing; end; ending; final; c f; c fwd; cf; carried; cloture; fin
  movement: >-
    phat sinh; ps; sps; movements?; activity; change; turnover; transactions; mouvements?; mvts?
  balance: du; sd; balances?; bal; soldes?; amount; so tien
  month: month; mtd; period; periode; trong (ky|thang|nam)
debit: no; debits?; dr; debiteurs?
credit: co; credits?; cr; crediteurs?
foreign: nguyen te; ngoai te; nt; foreign; fc; fcy; devises?; in currency

# Words that add nothing. A title with any other word and no side is not an amount's.
fillers: >-
  so; ky; nam; thang; quy; trong; tu; den; tai; ngay; doi; net; total; forward; current; at; as;
  of; on; to; for; the; this; year; base; a; au; de; la; n; \d+; jan\w*; feb\w*; mar\w*; apr\w*;
  may; ju[nl]\w*; aug\w*; sep\w*; oct\w*; nov\w*; dec\w*
