"""How people name what can be checked, in English and in Vietnamese without diacritics.

A phrase leads to a pattern over the manifest's families, areas and codes. Phrases are tried in
order and used up, so "duplicate payments" is not also a question about duplicate documents.
"""

SUBJECTS = (
    (
        r"(hash|audit|event|checksum)[- ]?chain|chains?|hash\w*|tamper\w*|seals?|"
        r"(entry|stored) checksums?|recomput\w* (\w+ )?checksums?|altered|edited|modified|"
        r"chuoi( bam| hash)?|ma bam|niem phong|bi (chinh )?sua|sua (len|trom|chua trai phep)|"
        r"can thiep|gia mao",
        "hash_chain",
    ),
    (
        r"(chang\w+|added|deleted) (\w+ ){0,4}after (\w+ ){0,3}lock\w*|drift\w*|"
        r"(thay doi|sua|xoa) sau khi khoa( so)?",
        "source_drift|invariant|hash_chain",
    ),
    (
        r"(stated|source'?s?) (trial )?balances?|trial balance|opening balances?|"
        r"(bang )?can doi (so )?phat sinh|so du dau ky",
        "stated_balance|invariant",
    ),
    (
        r"invariants?|unbalanced|out of balance|double[- ]entry|"
        r"(entr(y|ies)|journals?|vouchers?) (\w+ ){0,2}balanced?|balanced (entr|journal)\w+|"
        r"debits? (\w+ ){1,2}credits?|(closed|locked) (period|month)s?|bat bien|"
        r"(khong|mat|chua) can( doi| bang)?(?! (kiem|chay|xem|quet))|lech no co|can( doi)? no co|"
        r"no (va )?co (\w+ )?(can|bang nhau)|but toan (\w+ ){0,2}can( doi| bang)?|"
        r"(ky|thang) da (khoa|dong)( so)?|nguyen tac (ke toan|ghi so kep)",
        "invariant",
    ),
    (
        r"orphan\w*|stuck|dangling|intakes?|stalled|mo coi|(bi|mac) (ket|treo)|ton dong|"
        r"chung tu (\w+ )?treo|(document|intake)[- ]to[- ]ledger",
        "orphan",
    ),
    (
        r"(duplicate|double)d? payments?|paid twice|(thanh toan|tra|chi) (trung|hai lan|2 lan)",
        "risk_duplicate_payment|OVER-SETTLED|AP-CONTROL",
    ),
    (
        r"duplicated? (bill|invoice)s?|(billed|booked|entered) twice|"
        r"hoa don (\w+ ){0,2}trung( lap)?|"
        r"trung hoa don",
        "recon|DUPLICATE-BILL",
    ),
    (
        r"recon|reconciliation graph|document graph|cross[- ]system|duplicat\w+|supersed\w+|"
        r"versions?|trung lap|(bi|chung tu|ban) trung|phien ban|do thi chung tu",
        "recon",
    ),
    (
        r"completeness|counterparts?|(documents?|paperwork) (\w+ )?complete|"
        r"missing (\w+ ){0,3}(invoice|document|bill|paperwork)s?|"
        r"(invoice|document|bill)s? (\w+ )?missing|"
        r"(goods )?(receipts?|deliver(y|ies)) (\w+ ){0,3}(without|no|lack\w*|"
        r"awaiting) (\w+ ){0,2}(invoice|bill)s?|"
        r"(thieu|chua co) (hoa don|chung tu)|tinh day du|day du (cua )?chung tu|"
        r"(chung tu|hoa don) (\w+ ){0,2}(thieu|day du)",
        "completeness",
    ),
    (r"(tax )?portal|cong (thong tin )?(thue|hoa don)|co quan thue|tong cuc thue", "tax_portal"),
    (
        r"risk\w*|suspicious|unusual|fraud\w*|anomal\w+|back[- ]?dat\w+|round amounts?|"
        r"rui ro|bat thuong|dang ngo|gian lan|lui ngay",
        "journal_risk",
    ),
    (r"(continuous|nightly) (close )?check(sum)?s?|close[- ]continuous", "close_continuous"),
    (r"(close[- ])?gated( check(sum)?s?)?", "close_gated"),
    (r"goods received,? not (yet )?(invoiced|billed)|hang ve chua", "GRNI"),
    (r"vat|gtgt|gia tri gia tang|thue dau (vao|ra)|133|3331", "vat"),
    (r"contractor tax|thue nha thau", "FCT-.*"),
    (r"dividends?|co tuc", "DIVIDEND-.*"),
    (
        r"payroll|payslips?|wages?|salar(y|ies)|insurance|pit|(?<!so )(?<!chat )luong|bao hiem|"
        r"bhxh|tncn|334",
        "payroll",
    ),
    (r"loans?|borrowings?|factoring|interest|vay|bao thanh toan|341", "loans"),
    (r"depreciation|fixed assets?|khau hao|tai san co dinh|tscd|21[14]", "FIXED-ASSET-.*"),
    (r"prepaids?|prepayments?|chi phi (tra truoc|cho phan bo)|242", "PREPAID-.*"),
    (r"fx|foreign (exchange|currency)|revalu\w+|t[yi] gia|ngoai te", "FX-.*"),
    (r"inter-?company|cong no noi bo", "IC-.*"),
    (r"retained earnings|loi nhuan (sau thue )?chua phan phoi|421", "RETAINED-.*"),
    (
        r"costing|inventor(y|ies)|stock|wip|cogs|cost of (sales|goods)|ton kho|gia thanh|gia von|"
        r"(?<!nhap )(?<!xuat )kho|15[2456]",
        "costing",
    ),
    (
        r"(credit|debit) notes?|adjustments|hoa don dieu chinh|giam tru|hang (ban )?(bi )?tra lai",
        "adjustments",
    ),
    (r"bank\w*|ngan hang|sao ke|tien gui|112", "BANK-.*|STATEMENT-.*"),
    (r"cash|tien mat|(am|ton|so) quy|111", "CASH-.*"),
    (r"payables?|ap|creditors|phai tra|331", "AP-.*|PARTY-CONTROL|DUPLICATE-BILL"),
    (r"receivables?|ar|debtors|phai thu|131", "AR-.*|PARTY-CONTROL"),
    (r"cong no|control accounts?|sub-?ledgers?", "A[PR]-.*|PARTY-CONTROL"),
    (r"(settlement |payment )?rails?", "RAIL-CATALOG"),
    (r"settlements?|thanh toan", "settlement"),
    (r"group (checks?|family)|hop nhat|tap doan", "group"),
)

CLOSE = (
    r"close|closing(?! (balance|rate))|(month|period|year)[- ]end|(khoa|chot|dong) (so|ky)|"
    r"cuoi (thang|ky|nam)|quyet toan"
)
WHOLE = (
    r"(full|complete|whole|routine|general) (audit|check|sweep|review)|everything|toan bo|"
    r"tat ca|tong the"
)
BESIDES = (
    r"includ\w+|especially|particular\w*|as well as|plus|also|bao gom ca|ke ca|nhat la|dac biet"
)
EXCEPT = (
    r"except|excluding|but not|apart from|skip|leave out|ngoai tru|bo qua|khong can (kiem|"
    r"chay|xem|quet)"
)
POSTED = (
    r"(un)?posted|booked|recorded|in the (book|ledger)s?|status of|(gone|went|go) through|"
    r"hach toan|ghi so|vao so|len so|ghi nhan|trang thai"
)
SOUND = (
    r"correct\w*|right|wrong\w*|properly|check|verify|audit|ok(ay)?|twice|dung|sai|kiem tra|van de"
)
