# Titles that several kinds of file share. titles.py explains how they are written.

lists:
  account: >-
    account code; account number; account no; account id; gl account; gl code; acct;
    ledger account; nominal code; tài khoản; số tài khoản; số hiệu tài khoản; số hiệu TK;
    mã tài khoản; mã TK; số TK; TK; SHTK
  party: >-
    party code; party id; partner; partner code; customer code; supplier code; vendor code;
    mã đối tượng; mã ĐT; mã KH; mã khách; mã khách hàng; mã NCC; mã nhà cung cấp; đối tượng
  posting_date: posting date; entry date; ngày hạch toán; ngày ghi sổ; ngày tháng ghi sổ; ngày HT
  document_date: ngày chứng từ; ngày CT; chứng từ ngày tháng; chứng từ ngày; document date
  debit: debit amount; debits; dr; phát sinh nợ; số phát sinh nợ; PS nợ; ghi nợ; số tiền nợ; nợ
  credit: >-
    credit amount; credits; cr; phát sinh có; số phát sinh có; PS có; ghi có; số tiền có; có
  currency: currency code; ccy; loại tiền; mã ngoại tệ; mã NT; tiền tệ
  text: narration; narrative; details; particulars; diễn giải; nội dung
  account_type: account type; loại; loại tài khoản
  account_number: >-
    {account}; account #; acct no; acct #; accnt #; gl account no; a/c; a/c code; n/c; TK công nợ;
    số hiệu; numéro de compte; n° de compte; n° compte; numéro compte; compte général; CompteNum
  account_name: >-
    account name; account title; account description; tên tài khoản; tên TK;
    tên tài khoản kế toán; intitulé du compte; intitulé des comptes; libellé du compte;
    libellé compte; nom du compte; CompteLib
  full_name: account full name; full account name; full name
  # The dates of three kinds of file. A trial balance is known by having none of them.
  table_date: to date; ngày; ngày hóa đơn; {posting_date}; ngày giao dịch; đến ngày
  journal_date: >-
    {posting_date}; gl date; journal date; accounting date; transaction date; voucher date;
    EcritureDate; ngày; {document_date}; ngày tháng; ngày ctừ; doc date; Belegdatum
  bank_date:
    vi: >-
      ngày hạch toán; ngày HT; ngày ghi sổ; ngày ghi nhận; thời gian hạch toán; ngày giao dịch;
      ngày GD; ngày giờ giao dịch; ngày giờ GD; thời gian giao dịch; thời gian GD; ngày giờ;
      ngày phát sinh; ngày phát sinh giao dịch; ngày thực hiện; ngày; ngày1; ngày tháng; thời gian
    # Banks do not agree on which kind of date translates which.
    beside: "{booked_on}; {bank_day}; {value_date}"
    # Vietcombank prints the date and the reference in one cell.
    with_reference: "{day} {day_number} | {day} {bank_day} {day_number}"
    en: "{booked_on}; {bank_day}"
    other: >-
      Buchungstag; Buchungsdatum; Buchung; Datum; boekdatum; date opération; date d'opération;
      date de l'opération; date comptable; fecha; fecha operación; data; data contabile
  booked_on: >-
    posting date; booking date; accounting date; book date; post date; posted date; date posted;
    completed date; date completed; entry date
  bank_day: >-
    transaction date; trans date; tran date; txn date; tnx date; tx date; date; date time;
    date and time; transaction time; transaction date time; time; operation date
  value_date: value date; effective date; value dt; valuta; effective
  day: ngày; ngày1; ngày GD; ngày giao dịch
  day_number: số CT; số CT/doc no; số tham chiếu; số tham chiếu/reference no

# Other words for a choice, in whichever column offers it.
choices:
  asset: assets; current asset; current assets; fixed asset; fixed assets; tài sản
  liability: liabilities; current liability; current liabilities; nợ phải trả
  equity: capital; owner's equity; vốn; vốn chủ sở hữu
  income: revenue; revenues; sales; other income; doanh thu; thu nhập; thu nhập khác
  expense: >-
    expenses; cost; costs; cost of goods sold; cost of sales; cogs; other expense; chi phí;
    chi phí khác; giá vốn
  bank: ngân hàng
  cash: tiền mặt
  supplier: vendor; nhà cung cấp
  customer: khách hàng
  debit: d; dr; n; nợ; ghi nợ; s; Soll
  credit: c; cr; có; ghi có; h; Haben

# Other systems' types of account, by class, and by role where their type says as much.
account_types:
  asset bank: bank; bank account; bank accounts; bank and cash
  asset cash: cash; cash on hand
  asset ar_control: accounts receivable; accounts receivable (A/R); receivable; A/receivable; AR
  asset: >-
    other current asset; other current assets; other asset; other assets; non-current asset;
    non-current assets; current; fixed; inventory; prepayment; prepayments; stock; mutual;
    mutual fund; actif; tài sản ngắn hạn; tài sản dài hạn
  liability ap_control: accounts payable; accounts payable (A/P); payable; A/payable; AP
  liability: >-
    credit card; other current liability; other current liabilities; long term liability;
    long term liabilities; non-current liability; non-current liabilities; other liability;
    currliab; termliab; sales tax; GST; VAT; unpaid expense claims; wages payable; historical;
    historical adjustment; rounding; tracking; dettes
  equity retained_earnings: retained earnings
  equity: current year earnings; capitaux propres
  income: produit; produits
  expense: >-
    other expenses; direct costs; overhead; overheads; depreciation; cost of revenue; charge;
    charges

# GnuCash and hledger say what an account is in the first part of its name.
account_roots:
  asset: asset; assets
  liability: liability; liabilities
  equity: equity
  income: income; revenue; revenues
  expense: expense; expenses

# Without diacritics.
months:
  1: jan; january; janv; janvier
  2: feb; february; fev; fevr; fevrier
  3: mar; march; mars
  4: apr; april; avr; avril
  5: may; mai
  6: jun; june; juin
  7: jul; july; juil; juillet
  8: aug; august; aout
  9: sep; sept; september; septembre
  10: oct; october; octobre
  11: nov; november; novembre
  12: dec; december; decembre

# Patterns for the lines of a heading that say nothing of its days. A statutory form cites the date
# of its circular, a street is named for a day, and May is a garment maker.
beside_the_point: >-
  thong tu; quyet dinh; btc; ban hanh; kem theo; bo tai chinh; bo truong; cong ty; cty; dia chi;
  duong; phuong; ltd; llc; inc; ngay (in|lap|xuat); in (ngay|luc); print\w*; run (date|on|at);
  generated; created; exported; tirage; edite; imprime
