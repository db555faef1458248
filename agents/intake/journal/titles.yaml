# The columns of a journal. To read another program's export, add its titles here. French titles go
# without their accents, since an accent marks a header as Vietnamese. An `outranking` title beats
# even the column's own name, and the column with the plainer title then holds `outranked`.

name: journal
lists:
  amount: >-
    số tiền; thành tiền; số phát sinh; phát sinh; số tiền phát sinh; số tiền PS; giá trị; tiền
  contra: >-
    số hiệu TK đối ứng; số hiệu tài khoản đối ứng; TK đối ứng; tài khoản đối ứng; TK ĐƯ; TK đ.ứng;
    đối ứng; tài khoản ĐƯ; tài khoản đ.ứng
  chart: TK; tài khoản; số hiệu TK; số hiệu tài khoản; TK đối ứng; số hiệu TK đối ứng; định khoản
  party_codes: mã đối tượng; mã ĐT; mã KH; mã khách; mã khách hàng; đối tượng
  party_names: tên đối tượng; tên ĐT; tên KH; tên khách; tên khách hàng
  in_base: quy đổi; QĐ; VND; base; local
  in_foreign: nguyên tệ; ngoại tệ; NT; source; foreign

columns:
  entry:
    help: The voucher's number, which its rows share.
    titles: >-
      entry no; entry number; entry id; voucher; voucher no; voucher number; journal no;
      journal number; journal entry; journal id; je; je no; je number; transaction id;
      transaction no; transaction number; trans #; trans no; txn id; txnidx; EcritureNum;
      số chứng từ; số CT; số ctừ; chứng từ số hiệu; chứng từ số; số hiệu chứng từ; số hiệu CT;
      số phiếu; số bút toán; chứng từ; số hiệu; document no; document number; doc no; number;
      reference; ref; Belegfeld 1
  date:
    type: date
    need: required
    help: The posting date.
    titles: "{journal_date}"
  account:
    need: required
    help: The account.
    outranking: >-
      account code; account number; account no; gl code; nominal code; mã tài khoản;
      số hiệu tài khoản
    outranked: account_name
    titles: >-
      {account}; tài khoản số hiệu; account full name; full account name; CompteNum; N/C;
      distribution account; journal items/account; Compte; full name
  debit:
    type: money
    need: may be blank
    help: The debit, in the base currency.
    outranking: debit {in_base}; {debit} {in_base}; base debit
    outranked: foreign_debit
    titles: "{debit}; debit amt; journal items/debit; tiền nợ"
  credit:
    type: money
    need: may be blank
    help: The credit, in the base currency.
    outranking: credit {in_base}; {credit} {in_base}; base credit
    outranked: foreign_credit
    titles: "{credit}; credit amt; journal items/credit; tiền có"
  party:
    help: The supplier, customer or member of staff.
    titles: "{party}; CompAuxNum; đối tượng mã; journal items/partner"
  document:
    help: The bill, invoice, payment or receipt that it records.
    titles: >-
      document no; document number; doc no; invoice; invoice no; invoice number; số hóa đơn;
      số HĐ; hóa đơn số; số h.đơn; số hóa đơn GTGT; AtchDocNo; PieceRef; reference; ref
  memo:
    help: What it is for.
    titles: >-
      memo/description; line description; description; {text}; EcritureLib; label;
      journal items/label; Libelle; trans description; nội dung nghiệp vụ; diễn giải chung;
      Buchungstext
  currency:
    type: currency
    help: The line's currency, if foreign.
    titles: "{currency}; Idevise; mã tiền tệ; mã ttệ; WKZ Umsatz"
  foreign_amount:
    type: money
    help: The amount in that currency.
    titles: >-
      amount in currency; amount currency; currency amount; original amount; Montantdevise;
      {amount} {in_foreign}; nguyên tệ
  posted_by:
    help: Who posted it.
    titles: >-
      created by; entered by; prepared by; user; user name; user id; user_id0; người lập;
      người tạo; người nhập; last modified by
  journal:
    help: The daybook, if each numbers its own vouchers.
    titles: journal code; code journal; journal name; daybook; sổ nhật ký; mã nhật ký
  voucher_type:
    help: The source's type of voucher.
    titles: >-
      transaction type; entry type; document type; doc code; loại chứng từ; loại CT; mã chứng từ;
      mã CT; mã ctừ; type; source
  branch:
    help: The branch, if each numbers its own vouchers.
    titles: >-
      branch code; branch id; branch name; mã chi nhánh; chi nhánh; tên chi nhánh; mã CN; mã ĐVCS;
      ĐVCS; mã đơn vị cơ sở; đơn vị cơ sở
  document_date:
    type: date
    help: The date on the document.
    titles: "{document_date}; doc date; PieceDate; ngày tháng"
  invoice_date:
    type: date
    help: The invoice's date, which is kept in place of that.
    titles: ngày hóa đơn; hóa đơn ngày; ngày HĐ; invoice date; AtchDocDate
  entered_at:
    type: date
    help: When it was keyed in, with or without the time of day.
    titles: >-
      created at; created on; create date; created date; created; date entered; entry time;
      entry date; posted date; posted at; datetime0; date0; ValidDate; ngày tạo; thời gian tạo;
      ngày giờ tạo; ngày nhập; entered/last modified
  account_name:
    help: The account's name.
    titles: account description; account title; CompteLib; tên tài khoản; tên TK
  party_name:
    help: The party's name.
    titles: >-
      partner name; customer name; supplier name; vendor name; customer; supplier; vendor;
      contact; CompAuxLib; {party_names}; tên nhà cung cấp; đối tượng tên; name
  party_tax_code:
    help: The party's tax code.
    titles: mã số thuế; MST; TaxRegNo
  amount:
    type: money
    help: "In place of debit and credit: debits are positive."
    outranking: >-
      amount {in_base}; {amount} {in_base}; quy đổi; base amount; value num; Basis-Umsatz
    outranked: foreign_amount
    titles: >-
      signed amount; net amount; amount num; Montant; {amount}; Umsatz (ohne Soll/Haben-Kz);
      Umsatz
  side:
    type: word
    choices: debit; credit
    help: The side of an amount without a sign.
    titles: >-
      debit/credit; dr/cr; d/c; debit/credit indicator; d/c indicator; nợ/có; Sens;
      Soll/Haben-Kennzeichen; Soll/Haben; S/H
  debit_account:
    help: "With credit_account and amount: one row per pair."
    titles: >-
      dr account; account debit; {chart} nợ | {chart} ghi nợ; nợ TK; ghi nợ TK; Konto; Kontonummer
  credit_account:
    help: The account credited in that pair.
    titles: >-
      cr account; account credit; {chart} có | {chart} ghi có; có TK; ghi có TK;
      Gegenkonto (ohne BU-Schlussel); Gegenkonto
  debit_party:
    help: The party of that pair's debit.
    titles: debit customer code; debit partner; {party_codes} nợ
  credit_party:
    help: The party of that pair's credit.
    titles: credit customer code; credit partner; {party_codes} có
  debit_party_name:
    help: The name of debit_party.
    titles: "{party_names} nợ"
  credit_party_name:
    help: The name of credit_party.
    titles: "{party_names} có"
  contra_account:
    help: The account on the other side.
    titles: "{contra}; crsp account; corresponding account; offset account"
  foreign_debit:
    type: money
    help: With foreign_credit, in place of foreign_amount.
    titles: debit {in_foreign}; {debit} {in_foreign}; nguyên tệ nợ; ngoại tệ nợ
  foreign_credit:
    type: money
    help: The credit in the line's currency.
    titles: credit {in_foreign}; {credit} {in_foreign}; nguyên tệ có; ngoại tệ có
  shown_number:
    help: The number that people use, if entry is an internal id.
    titles: code; number; transaction number
  voucher_document:
    help: The document of each row that names none.
    titles: num
  voucher_memo:
    help: The memo of each row that has none.
    titles: diễn giải chung; description; narration
  voucher_status:
    help: A draft or cancelled voucher is left out.
    titles: status; state; trạng thái; trạng thái ghi sổ; tình trạng ghi sổ
  void_reason:
    help: A voucher that has one is left out.
  amounts_in:
    help: What the amounts are in, if not always the base currency.
    titles: commodity/currency; commodity
  amount_price:
    type: number
    help: The price in amounts_in, if amount is a quantity.
    titles: rate/price
  amount_as_printed:
    help: That quantity with its currency's sign.
    titles: amount with sym

stand_ins:
  account: account_name; debit_account + credit_account
  debit: amount
  credit: amount

# A title that means a column only beside another column or title. Elsewhere "Name" is often the
# account's, and "Commodity" is what was sold.
only_beside:
  party_name:
    name: voucher_type
  amounts_in:
    commodity: txnidx
  shown_number:
    code: txnidx
    number: commoditycurrency
    transactionnumber: commoditycurrency
  amount_price:
    rateprice: commoditycurrency
  debit_account:
    konto: sollhabenkennzeichen
    kontonummer: sollhabenkennzeichen
  credit_account:
    gegenkonto: sollhabenkennzeichen
  amount:
    umsatz: sollhabenkennzeichen
  entry:
    belegfeld1: sollhabenkennzeichen
  date:
    belegdatum: sollhabenkennzeichen
  memo:
    buchungstext: sollhabenkennzeichen

# By a title that only one country's format has.
implied_currency:
  EcritureDate: EUR

# A second posting that a voucher list keeps on the row of the first.
tax_account: TK thuế; TK thuế GTGT; tài khoản thuế; tài khoản thuế GTGT
# DATEV works out further postings from the first, and turns a posting's sign by the second.
datev_keys: BU-Schlussel; Skonto
datev_reversal: Generalumkehr (GU); Generalumkehr
# GnuCash's simple layout looks like a journal, and this gives it away.
simple_layout: Full Category Path
# The statuses of a voucher that its own system keeps out of the ledger. Diacritics count here:
# "nháp" is a draft, and "nhập" is not.
not_posted: >-
  draft; unposted; not posted; cancel; cancelled; canceled; void; voided; deleted; chưa ghi sổ;
  bỏ ghi sổ; nháp; hủy; huỷ; đã hủy; đã huỷ; chua ghi so
# The columns of the empty journal in a new book folder, with their titles in a Vietnamese one.
in_template:
  entry: số chứng từ
  date: ngày hạch toán
  account: tài khoản
  debit: Nợ
  credit: Có
  party: đối tượng
  document: số hóa đơn
  memo: diễn giải
  currency: loại tiền
  foreign_amount: số tiền nguyên tệ
  posted_by: người lập

# The columns in which a ditto mark means the row above.
ditto_fields: date; document_date; entry; account; debit_account; credit_account; memo; party_name

# The signs that hledger and GnuCash print in place of a currency's code.
currency_signs: {
  JP¥: JPY, CN¥: CNY, C$: CAD, CA$: CAD, A$: AUD, NZ$: NZD, HK$: HKD, S$: SGD, R$: BRL, SFr: CHF,
  zł: PLN, Kč: CZK, ₹: INR, ₩: KRW, ₽: RUB, ฿: THB, ₱: PHP, ₪: ILS, ₺: TRY
}
