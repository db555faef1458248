# The columns of a bank statement. To read another bank's, add its titles here.

name: statement
accents_mean_vietnamese: no
columns:
  date:
    type: date
    need: required
    help: The day on which the bank booked the line.
    titles: "{bank_date}"
  value_date:
    type: date
    help: The day from which it counts for interest.
    titles:
      vi: ngày hiệu lực; ngày hiệu lực2; ngày HL; ngày giá trị
      beside: "{booked_on}; {bank_day}; {value_date}"
      en: "{value_date}"
      other: Valutadatum; Wertstellung; date de valeur; date valeur; fecha valor; data valuta
  debit:
    type: money
    need: may be blank
    help: Money out.
    titles:
      vi: >-
        số tiền ghi nợ; phát sinh nợ; số phát sinh nợ; PS nợ; ghi nợ; số tiền nợ; nợ; tiền ra;
        số tiền rút ra; số tiền rút; rút ra; tiền rút; số tiền ra; phát sinh giảm; doanh số nợ;
        doanh số rút ra; giao dịch nợ; số tiền chi tiêu; số tiền chuyển đi
      en: >-
        debit; debits; debit amount; debit amt; amount debit; dr; dr amount; withdrawal;
        withdrawals; withdraw; withdrawal amount; withdrawal amt; money out; paid out; out;
        outflow; cash out
      other: Soll; Belastung; Ausgang; af; cargo; addebiti; uscite
  credit:
    type: money
    need: may be blank
    help: Money in.
    titles:
      vi: >-
        số tiền ghi có; phát sinh có; số phát sinh có; PS có; ghi có; số tiền có; có; tiền vào;
        số tiền gửi vào; số tiền gửi; gửi vào; tiền gửi; số tiền vào; phát sinh tăng; doanh số có;
        doanh số gửi vào; giao dịch có; số tiền chuyển đến
      en: >-
        credit; credits; credit amount; credit amt; amount credit; cr; cr amount; deposit;
        deposits; deposit amount; deposit amt; money in; paid in; in; inflow; cash in
      other: Haben; Gutschrift; Eingang; bij; abono; accrediti; entrate
  amount:
    type: money
    help: "In place of debit and credit: money in is positive."
    titles:
      vi: số tiền; số tiền giao dịch; số tiền GD; số tiền phát sinh; giá trị giao dịch; thay đổi
      en: amount; transaction amount; net amount; booked amount; value
      other: Betrag; Umsatz; bedrag; montant; importe; importo; valor
  balance:
    type: money
    help: The balance after the line.
    titles:
      vi: >-
        số dư; số dư TK; số dư tài khoản; số dư cuối; số dư sau giao dịch; số dư sau GD;
        số dư lũy kế; số dư cuối kỳ; số dư cuối ngày; số dư hiện tại
      en: >-
        balance; running balance; running bal; account balance; closing balance; ending balance;
        ledger balance; book balance; current balance; balance after transaction; balance amount
      other: Saldo; Kontostand; Saldo nach Buchung; saldo na mutatie; solde
  fee:
    type: money
    help: A fee that is charged with the line.
    titles:
      vi: phí; phí/lãi; phí giao dịch; phí GD; tiền phí; số tiền phí
      en: fee; fees; fee/interest; charge; charges; transaction fee; bank charges
  tax:
    type: money
    help: The tax on that fee.
    titles:
      vi: thuế; thuế GTGT; thuế VAT; tiền thuế
      en: tax; VAT; transaction VAT
  reference:
    help: The bank's reference.
    titles:
      vi: >-
        số tham chiếu; số bút toán; bút toán; số giao dịch; số GD; mã giao dịch; mã GD;
        mã tham chiếu; số hiệu giao dịch; tham chiếu
      en: >-
        reference; reference no; reference number; ref; ref no; bank reference; transaction no;
        transaction number; transaction reference; transaction id; trans no; operation number;
        chq/ref no; cheque no; cheque number; check number; check or slip #
      other: Referenz; Kundenreferenz; referencia
  document_no:
    help: The bank's document number.
    titles:
      vi: số chứng từ; số CT; chứng từ số hiệu
      en: doc no; document no; document number
  description:
    help: The bank's text.
    titles:
      vi: >-
        diễn giải; nội dung; nội dung chi tiết; nội dung giao dịch; mô tả; mô tả giao dịch;
        chi tiết giao dịch; diễn giải giao dịch; nội dung chuyển khoản; ghi chú
      en: >-
        description; transaction description; transactions in detail; transaction in detail;
        transaction details; transaction detail; narrative; narration; label; details; detail;
        particulars; remarks; remark; transaction remarks; content; memo; payment reference;
        payee; text
      other: >-
        Verwendungszweck; Buchungstext; omschrijving; mededelingen; libellé; concepto;
        descripción; descrizione
  account:
    help: The bank account, in a file of several.
    titles:
      vi: số tài khoản; tài khoản; số TK
      en: account number; account no; account; IBAN
      other: Auftragskonto; IBAN Auftragskonto; Kontonummer; rekening; IBAN/BBAN
  status:
    help: Whether the line is booked.
    titles:
      vi: trạng thái; tình trạng
      en: status; state
      other: Info
  contra:
    help: The other side's account.
    titles:
      vi: TK đối ứng; tài khoản đối ứng; số hiệu TK đối ứng; TK ĐƯ; TK dư
      en: contra account
  bank_only:
    help: A column that only banks print.
    titles:
      vi: đơn vị thụ hưởng/đơn vị chuyển; ngân hàng đối tác; ngân hàng đối ứng; người thụ hưởng
      en: >-
        sort code; BSB; subcategory; beneficiary; remitter; counterparty IBAN; counterparty bank
  books_only:
    help: A column that no bank prints.
    titles: >-
      rail; document; party; employee; entry; entry no; voucher; voucher no; voucher number;
      journal; journal no; journal number; journal id; journal entry; je; je no; trans #; num;
      split; txnidx; quantity; invoice no; invoice number; due date; mã đối tượng; TK nợ; TK có;
      số lượng; số hóa đơn; đã ghi sổ cái; account code; gl account

stand_ins:
  date: value_date
  debit: amount
  credit: amount

only_beside:
  amount:
    umsatz: sollhabenkennzeichen

# Statements may have two of these, one for the amount and one for the balance.
currency: loại tiền; tiền tệ; loại tiền tệ; currency; ccy; Währung; Waehrung; devise; munt

# The rest are patterns, for text without capitals or diacritics.
# The labels of balances. One "forward" may be only a page's.
balance_labels:
  opening_forward: >-
    (?:balance )?(?:brought forward|b/f); balance forward; (?:so )?du dau ngay
  closing_forward: >-
    (?:balance )?(?:carried forward|c/f); (?:so )?du cuoi ngay
  opening: >-
    so du (?:dau(?: k[yi])?|k[yi] truoc); (?:du|ton) dau(?: k[yi]|(?! [a-z]));
    (?:opening|open|beginning|starting|previous|initial) (?:ledger |book )?bal(?:ance)?;
    balance at (?:the )?(?:start|beginning)(?: of (?:the )?period)?; anfangssaldo;
    alter kontostand; beginsaldo; solde initial; ancien solde; saldo (?:inicial|iniziale|anterior)
  closing: >-
    so du cuoi(?: k[yi])?; (?:du|ton) cuoi(?: k[yi]|(?! [a-z]));
    (?:closing|ending|end|final|new) (?:ledger |book )?bal(?:ance)?;
    balance at (?:the )?end(?: of (?:the )?period)?; endsaldo; schlusssaldo; neuer kontostand;
    eindsaldo; solde final; nouveau solde; saldo finale?

# Words that make a row a summary, and no line.
summary: >-
  so du; tong; total; totals; balance; saldo; doanh so; han muc; limit; phong toa; trang; page

# The statuses of a line that the bank has not booked.
not_booked: >-
  pending; revert; declin; fail; cancel; reject; that bai; khong thanh cong; (?:cho|dang) xu ly;
  cho duyet; (?:da )?huy; tu choi; umsatz vorgemerkt

# A label with one of these may be that of a balance.
a_balance: du; ton; cuoi; con lai; bal; balance; saldo; solde

# Figures that are neither end's balance.
other_balance: >-
  kha dung; phong toa; han muc; binh quan; toi thieu; hien tai; thuc te; tam giu; thau chi;
  available; average; minimum; limit; blocked; on hold; current; actual; overdraft; uncleared;
  pending; trang; page; so luong; so (?:giao dich|but toan|dong); count$; number of; hotline;
  dien thoai; lai suat; t[yi] gia

# The headings of a company's own books.
ledger_titles: >-
  so (?:cai|chi tiet|ke toan chi tiet|tien gui|quy|nhat ky)\b; nhat ky chung; general ledger;
  (?:general )?journal(?: report| entries)?$; (?:account|bank) (?:ledger|register); cash ?book

# What a column of directions says.
money_out: af; d; db; dbit; debit; dr; ghi no; no; out; s; withdrawal; -
money_in: bij; c; co; cr; crdt; credit; deposit; ghi co; h; in; +
