# How people speak of documents, beside the labels that documents print. Phrases are separated by
# commas, in lower case without diacritics. A field that a type does not declare is passed over.

# Other ways to say one of a type's names or titles.
types:
  purchase order: po, don hang mua, dat hang, dat mua, order
  payment request: request for payment, request payment, request a payment, request to pay, dntt,
    yeu cau thanh toan, payment requisition
  uy nhiem chi: unc, lenh chuyen tien, lenh chi, bank transfer, wire transfer, transfer order
  phieu nhap kho: pnk, grn, phieu nhap, goods received
  phieu xuat kho: pxk, phieu xuat
  vat invoice: hoa don gtgt, hoa don vat, hoa don do, hd gtgt, hoa don, supplier invoice,
    purchase invoice, hoa don mua vao, hoa don mua hang, hoa don dau vao
  sales invoice: customer invoice, hoa don dau ra
  stock count sheet: count sheet, inventory count, stock take, kiem ke kho
  cash receipt: receipt voucher
  import commercial invoice: import invoice, hoa don nhap khau
  export commercial invoice: export invoice, hoa don xuat khau

# Words that a name keeps its meaning without.
form_words: giay, phieu, bien ban, bang, to, note, sheet, form, slip, voucher, mua vao

# Words that name a field. "party" is whom the document is with, and "sum" is its main amount.
fields:
  doc_no: number, no, so, "#", invoice no, so hd, numbered
  doc_date: dated, date, ngay, issued, issued on, as of, as at, lap ngay, counted on, count date,
    ngay kiem ke, order date, ngay hoa don, received, received on, paid on, hom
  due_date: due, due on, due by, pay by, payable by, payable on, to be paid by, deadline, han,
    han tt, han chot, han tra, den han, thanh toan truoc, tra truoc ngay, needed by
  delivery_date: delivery, deliver, delivered, deliver by, delivery by, delivery on, giao, giao hang,
    ngay giao, giao truoc, giao hang truoc, needed by, eta
  invoice_serial: series, symbol
  supplier_name: supplier, vendor, seller, ncc, nguoi ban, ben ban, issued by, sold by, mua cua
  buyer_name: customer, client, buyer, khach, nguoi mua, ben mua, billed to, sold to, ban cho,
    issued to
  payee: pay, pay to, paid to, payable to, in favour of, in favor of, tra cho, chi cho,
    thanh toan cho, chuyen cho, nguoi thu huong, nguoi nhan, recipient, supplier, vendor,
    nha cung cap, ncc
  payer: received from, paid by, thu cua, thu tu, nguoi nop, customer, khach hang
  party: name, ten, ho ten, ho va ten, company, don vi, employee, nhan vien
  supplier_tax_code: &tax tax code, tax id, tax number, tax no, tin, mst, ma so thue
  buyer_tax_code: *tax
  party_tax_code: *tax
  amount_pretax: pretax, pre tax, before tax, before vat, net, ex vat, excl vat, excluding vat,
    excluding tax, amount before tax, amount before vat, pre tax amount, pretax amount, goods value,
    total before tax, total before vat, net total, sub total, tien hang, truoc thue, chua thue,
    chua vat, chua gom vat, chua bao gom vat, tien truoc thue, tien chua thue, tien dich vu
  vat_rate: &vat vat, tax, thue, thue gtgt, thue vat, gtgt, tien thue
  vat_amount: *vat
  total_amount: total, totalling, totaling, in total, gross, total payable, including vat, incl vat,
    after tax, tong, tong tien, tong thanh toan, tong so tien, sau thue, da gom vat, gom vat,
    da bao gom vat, tong gia tri
  sum: amount, sum, value, worth, total, so tien, tri gia, gia tri, tong, tong tien, tong cong
  deposit_pct: deposit, down payment, down, in advance, prepayment, upfront, up front, advance, coc, tra truoc, ung truoc, tam ung
  exchange_rate: rate, fx rate, ti gia
  reason: purpose, being, re, regarding, to cover, to pay for, noi dung, ve viec, v/v, muc dich,
    dien giai, description, memo
  invoice_ref: invoice, inv, hoa don, hd, bill, vat invoice, hoa don gtgt, hoa don vat, hd gtgt, hddt,
    hoa don dien tu, hoa don do
  original_no: invoice, hoa don, hd, vat invoice, hoa don gtgt, hoa don goc, original invoice
  po_ref: po, order, don hang, don dat hang, purchase order, don mua hang
  production_order: lsx, lenh, lenh sx, work order
  requested_by: requester, requestor, raised by, request by, nguoi yeu cau, de nghi boi, yeu cau boi
  approved_by: approver, signed by, signed off by, authorised by, authorized by, duyet boi,
    nguoi phe duyet, giam doc duyet
  received_by: receiver, storekeeper, issued to, nguoi nhan hang
  counted_by: counters, counter, count team, kiem ke boi, nguoi dem, ban kiem ke, nguoi kiem,
    to kiem ke, thanh vien
  bank_account: account, acct, a/c, stk, tk, tai khoan, so tk
  bank_name: bank, nh
  payment_method: paid by, pay by, payment by, thanh toan bang
  location: warehouse, kho
  meal_count: suat, suat an, suat com, phan an, meals, portions, servings
  qty: quantity, x
  unit_price: at, "@", x, ×, gia, each, apiece, priced at, voi gia, dg
  item_code: code, item, ma
  description: item, items, goods, product, name, ten hang, hang hoa, mat hang, san pham, vat tu
  book_qty: book, books, system, on the books, per books, expected, recorded, so sach, tren so,
    ton so, theo so
  counted_qty: counted, count, actual, physical, found, thuc te, thuc dem, dem duoc, kiem ke
  difference: diff, variance, lech, over, over by, surplus, excess, extra, thua, du, short, short by,
    shortage, missing, thieu, hut
  differences: variances, discrepancies

# Words that lead to a value without naming it, with the fields that it may fill, in order.
leads:
  for, cho: [party, location, reason, period]
  to, gui, toi: [payee, party, buyer_name, to_date, reason]
  den, until, through: [to_date]
  from, tu, cua: [from_date, payer, supplier_name, party, requested_by]
  with, voi, ben, tra, owe, owed to, paying, reimburse, reimbursing: [party]
  by, before, truoc, truoc ngay: [due_date, delivery_date, counted_by, requested_by]
  at, tai, o, in, into, vao: [location, bank_name]
  on, vao ngay: [doc_date]
  de, ve, vi, due to, covering, because of, because: [reason]

# "do Lan đề nghị", "Lan requested".
after_names:
  requested_by: de nghi, yeu cau, requested
  counted_by: kiem ke, kiem dem, dem, counted
  received_by: nhan, received
  approved_by: duyet, phe duyet, ky, approved

# Facts that most types have no field for. What follows them must not land in another field.
asides: address, delivery address, deliver to, delivered to, delivery to, deliver it to, ship to,
  shipped to, vehicle, truck, plate, driver, terms, payment terms, contact, contact person, phone,
  tel, mobile, email, note, notes, attn, contract, project, department, approved by, signed by,
  dia chi, giao den, giao toi, giao tai, giao hang tai, giao hang den, bien so, so xe, xe tai,
  tai xe, lien he, nguoi lien he, dien thoai, so dien thoai, sdt, dieu khoan, ghi chu, hop dong,
  du an, bo phan, nguoi duyet, budget, ngan sach, credit limit, han muc

negative: short, short by, shortage, missing, thieu, hut
name_openers: cong ty, cty, ctcp, dntn, ho kinh doanh, cua hang, xuong, nha may, anh, chi, ong, ba,
  em, co, chu, bac, mr, mrs, ms, miss, ngan hang, the, tong cong ty, chi nhanh, chi cuc, chi hoi, htx, hop tac xa, tap doan,
  doanh nghiep, trung tam, co so, dien luc
honorifics: anh, chi, ong, ba, em, co, chu, bac, mr, mrs, ms, miss
surnames: nguyen, tran, le, pham, hoang, huynh, phan, vu, vo, dang, bui, do, ho, ngo, duong, ly, dinh,
  trinh, truong, doan, luong, luu, ta, cao, to
# After a number these make a term of it, not an item.
spans: day, days, week, weeks, month, months, ngay, tuan, thang, copies, lien
purposes: tien, phi, cuoc, chi phi, thanh toan, tra tien, tra no, mua, tam ung, viec, hoan ung, di cong tac,
  thu tien, thu no, nop, luong,
  pay, buy, cover, settle, a, an, our, freight, rent, fuel, shipping, transport, electricity, office
fillers: please, draft, create, make, prepare, write, raise, issue, generate, type, up, need, want,
  can, could, you, i, we, me, us, a, an, the, it, its, this, these, their, our, new, is, are, was,
  were, of, and, with, plus, also, each, per, as, follows, following, details, thanks, thank, lap,
  soan, tao, lam, viet, giup, gium, toi, minh, hay, vui long, can, mot, cac, va, la, voi, gom, theo,
  nhe, nha, sau, mua, do, against, under, ordering, buy, two, three, for, to, from, at, on, in, cho

# Single words and marks.
tokens:
  # Between a label and its value.
  links: [":", "=", is, are, was, were, of, la, "(", "\"", "“", "-", "\t", "|", be]
  # The same, but only before a figure.
  figure_links: [at, for, "on", "no", number, so, "#", ngay, to, by, comes, vao, date, ":"]
  # Between the parts of a row.
  gaps: [",", "-", "|", "\t", ":", "(", ")", "=", "*", "\"", but, vs, versus, against, nhung]
  # After these, a number with no unit may count goods.
  before_items: ["\n", ",", ";", ".", "?", gom, mua, giao, xuat, nhap, buy, of, with]
