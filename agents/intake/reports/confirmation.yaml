report: confirmation
headings: >-
  (doi chieu|xac nhan).*(cong no|so du); (sao ke|thong bao) cong no;
  (debt|balance|account) (reconciliation|confirmation); confirmation of (balance|debt);
  reconciliation of debt
patterns:
  letter: >-
    (?:dai dien |ben (?:ban|mua)[a-z ]*\()?(?:ben|party) (?P<letter>[ab])\b(?: ?[-(/].*|\))?
  first: (dai dien )?ben (ban|cung cap)( hang)?; nha cung cap; seller; supplier
  second: (dai dien )?ben mua( hang)?; kinh gui; (ten )?khach hang; buyer; customer
  name: ten (cong ty|don vi|doanh nghiep); cong ty; don vi; company
  company: (tong )?(cong ty|cty|doanh nghiep|dntn|ho kinh doanh)\b; .*\b(ltd|jsc)\b
  legal_form: ^((tong )?cong ty|cty|tnhh|mtv|co phan|cp|\s)+\b
  tax_code: ma so thue; mst; ma so doanh nghiep; tax (code|id)
  amount: (so tien|thanh tien|amount)( \(.*\))?
  opening: (so )?(du|cong no|no)( no| co| cong no)? dau (ky|thang|nam); opening balance
  closing: >-
    (so )?(du|cong no|no)( no| co| cong no)? cuoi (ky|thang|nam); (so )?(tien )?con (no|phai);
    closing balance
  conclusion: ket luan; conclusion
  condition: neu\b; truong hop; de nghi; if\b
  # What the last side that a sentence has named does to the other.
  verb: >-
    (?P<is_owed>phai thu\b|(tra|ung|thanh toan) (truoc|thua)|tam ung|is owed);
    (con|dang|hien) no\b; phai (thanh toan|tra); con thieu; \bno (?=ben|cong ty); \bowes?\b
