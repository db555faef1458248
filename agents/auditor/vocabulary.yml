# How people name what can be checked, in English and in Vietnamese without diacritics.
#
# A phrase leads to a pattern over the manifest's families, areas and codes. Phrases are tried in
# order and used up, so "duplicate payments" is not also a question about duplicate documents.
# The lines of a pattern are joined with nothing between them.

subjects:
  - leads_to: hash_chain
    phrase: |
      (hash|audit|event|checksum)[- ]?chain|chains?|hash\w*|tamper\w*|seals?|(entry|
      stored) checksums?|recomput\w* (\w+ )?checksums?|altered|edited|modified|chuoi( bam|
       hash)?|ma bam|niem phong|bi (chinh )?sua|sua (len|trom|chua trai phep)|can thiep|
      gia mao
  - leads_to: source_drift|invariant|hash_chain
    phrase: |
      (chang\w+|added|deleted) (\w+ ){0,4}after (\w+ ){0,3}lock\w*|drift\w*|(thay doi|sua|
      xoa) sau khi khoa( so)?
  - leads_to: stated_balance|invariant
    phrase: |
      (stated|source'?s?) (trial )?balances?|trial balance|opening balances?|
      (bang )?can doi (so )?phat sinh|so du dau ky
  - leads_to: invariant
    phrase: |
      invariants?|unbalanced|out of balance|double[- ]entry|(entr(y|ies)|journals?|
      vouchers?) (\w+ ){0,2}balanced?|balanced (entr|journal)\w+|debits? (\w+ ){1,2}credits?|
      (closed|locked) (period|month)s?|bat bien|(khong|mat|chua) can( doi| bang)?(?! (kiem|
      chay|xem|quet))|lech no co|can( doi)? no co|no (va )?co (\w+ )?(can|bang nhau)|
      but toan (\w+ ){0,2}can( doi| bang)?|(ky|thang) da (khoa|dong)( so)?|
      nguyen tac (ke toan|ghi so kep)
  - leads_to: orphan
    phrase: |
      orphan\w*|stuck|dangling|intakes?|stalled|mo coi|(bi|mac) (ket|treo)|ton dong|
      chung tu (\w+ )?treo|(document|intake)[- ]to[- ]ledger
  - leads_to: risk_duplicate_payment|OVER-SETTLED|AP-CONTROL
    phrase: |
      (duplicate|double)d? payments?|paid twice|(thanh toan|tra|chi) (trung|hai lan|2 lan)
  - leads_to: recon|DUPLICATE-BILL
    phrase: |
      duplicated? (bill|invoice)s?|(billed|booked|entered) twice|
      hoa don (\w+ ){0,2}trung( lap)?|trung hoa don
  - leads_to: recon
    phrase: |
      recon|reconciliation graph|document graph|cross[- ]system|duplicat\w+|supersed\w+|
      versions?|trung lap|(bi|chung tu|ban) trung|phien ban|do thi chung tu
  - leads_to: completeness
    phrase: |
      completeness|counterparts?|(documents?|paperwork) (\w+ )?complete|
      missing (\w+ ){0,3}(invoice|document|bill|paperwork)s?|(invoice|document|
      bill)s? (\w+ )?missing|(goods )?(receipts?|deliver(y|ies)) (\w+ ){0,3}(without|no|
      lack\w*|awaiting) (\w+ ){0,2}(invoice|bill)s?|(thieu|chua co) (hoa don|chung tu)|
      tinh day du|day du (cua )?chung tu|(chung tu|hoa don) (\w+ ){0,2}(thieu|day du)
  - leads_to: tax_portal
    phrase: |
      (tax )?portal|cong (thong tin )?(thue|hoa don)|co quan thue|tong cuc thue
  - leads_to: journal_risk
    phrase: |
      risk\w*|suspicious|unusual|fraud\w*|anomal\w+|back[- ]?dat\w+|round amounts?|rui ro|
      bat thuong|dang ngo|gian lan|lui ngay
  - leads_to: close_continuous
    phrase: |
      (continuous|nightly) (close )?check(sum)?s?|close[- ]continuous
  - leads_to: close_gated
    phrase: |
      (close[- ])?gated( check(sum)?s?)?
  - leads_to: GRNI
    phrase: |
      goods received,? not (yet )?(invoiced|billed)|hang ve chua
  - leads_to: vat
    phrase: |
      vat|gtgt|gia tri gia tang|thue dau (vao|ra)|133|3331
  - leads_to: FCT-.*
    phrase: |
      contractor tax|thue nha thau
  - leads_to: DIVIDEND-.*
    phrase: |
      dividends?|co tuc
  - leads_to: payroll
    phrase: |
      payroll|payslips?|wages?|salar(y|ies)|insurance|pit|(?<!so )(?<!chat )luong|bao hiem|
      bhxh|tncn|334
  - leads_to: loans
    phrase: |
      loans?|borrowings?|factoring|interest|vay|bao thanh toan|341
  - leads_to: FIXED-ASSET-.*
    phrase: |
      depreciation|fixed assets?|khau hao|tai san co dinh|tscd|21[14]
  - leads_to: PREPAID-.*
    phrase: |
      prepaids?|prepayments?|chi phi (tra truoc|cho phan bo)|242
  - leads_to: FX-.*
    phrase: |
      fx|foreign (exchange|currency)|revalu\w+|t[yi] gia|ngoai te
  - leads_to: IC-.*
    phrase: |
      inter-?company|cong no noi bo
  - leads_to: RETAINED-.*
    phrase: |
      retained earnings|loi nhuan (sau thue )?chua phan phoi|421
  - leads_to: costing
    phrase: |
      costing|inventor(y|ies)|stock|wip|cogs|cost of (sales|goods)|ton kho|gia thanh|gia von|
      (?<!nhap )(?<!xuat )kho|15[2456]
  - leads_to: adjustments
    phrase: |
      (credit|debit) notes?|adjustments|hoa don dieu chinh|giam tru|hang (ban )?(bi )?tra lai
  - leads_to: BANK-.*|STATEMENT-.*
    phrase: |
      bank\w*|ngan hang|sao ke|tien gui|112
  - leads_to: CASH-.*
    phrase: |
      cash|tien mat|(am|ton|so) quy|111
  - leads_to: AP-.*|PARTY-CONTROL|DUPLICATE-BILL
    phrase: |
      payables?|ap|creditors|phai tra|331
  - leads_to: AR-.*|PARTY-CONTROL
    phrase: |
      receivables?|ar|debtors|phai thu|131
  - leads_to: A[PR]-.*|PARTY-CONTROL
    phrase: |
      cong no|control accounts?|sub-?ledgers?
  - leads_to: RAIL-CATALOG
    phrase: |
      (settlement |payment )?rails?
  - leads_to: settlement
    phrase: |
      settlements?|thanh toan
  - leads_to: group
    phrase: |
      group (checks?|family)|hop nhat|tap doan

cues:
  close: |
    close|closing(?! (balance|rate))|(month|period|year)[- ]end|(khoa|chot|dong) (so|ky)|
    cuoi (thang|ky|nam)|quyet toan
  whole: |
    (full|complete|whole|routine|general) (audit|check|sweep|review)|everything|toan bo|
    tat ca|tong the
  besides: |
    includ\w+|especially|particular\w*|as well as|plus|also|bao gom ca|ke ca|nhat la|
    dac biet
  except: |
    except|excluding|but not|apart from|skip|leave out|ngoai tru|bo qua|khong can (kiem|
    chay|xem|quet)
  posted: |
    (un)?posted|booked|recorded|in the (book|ledger)s?|status of|(gone|went|go) through|
    hach toan|ghi so|vao so|len so|ghi nhan|trang thai
  sound: |
    correct\w*|right|wrong\w*|properly|check|verify|audit|ok(ay)?|twice|dung|sai|kiem tra|
    van de
