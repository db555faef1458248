report: cash_count
headings: kiem ke (quy|tien); kiem quy; cash count
patterns:
  amount: (so tien|thanh tien|nguyen te|amount)( \(.*\))?
  books: >-
    (so )?(du|ton|tien)( quy| tien mat)? (theo|tren) so; (theo )?so (sach|quy|ke toan);
    (book balance|balance per)
  counted: >-
    (so |tong so )?(tien |du |ton )?(quy |mat )?(theo )?(kiem ke|thuc te); (cash )?counted;
    (actual|physical)
  difference: (so )?chenh lech; difference
  total: (tong )?cong\b; tong\b; total
