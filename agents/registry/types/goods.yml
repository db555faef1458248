purchase_order:
  area: purchasing
  name: Purchase order
  name_vi: Đơn đặt hàng
  distinction: Our order to a supplier. Nothing is owed until the goods arrive.
  titles: [Đơn đặt hàng, Đơn mua hàng, Purchase order]
  posting: purchase_order
  fields: [doc_no, doc_date, supplier_name, supplier_tax_code, currency, amount_pretax, vat_rate,
    vat_amount, total_amount, deposit_pct, delivery_date, requested_by, approved_by]
  required: [doc_no, doc_date, supplier_name]
  lines: [item_code, description, unit, qty, unit_price, amount]

goods_receipt_note:
  area: warehouse
  name: Goods receipt note
  name_vi: Phiếu nhập kho
  distinction: "The warehouse took in bought goods. It creates GRNI, not a payable."
  titles: [Phiếu nhập kho, Goods receipt note, Goods received note]
  posting: goods_receipt
  fields: [doc_no, doc_date, supplier_name, supplier_tax_code, po_ref, invoice_ref, location,
    received_by, currency, total_amount]
  required: [doc_no, doc_date]
  lines: [item_code, description, unit, qty, unit_price, amount]

material_issue_note:
  area: warehouse
  name: Material issue note
  name_vi: Phiếu xuất kho
  distinction: Materials left the warehouse for production.
  titles: [Phiếu xuất kho, Goods issue note, Material issue note]
  posting: material_issue
  fields: [doc_no, doc_date, production_order, location, received_by, reason, total_amount]
  required: [doc_no, doc_date]
  lines: [item_code, description, unit, qty, unit_price, amount]

delivery_note:
  area: sales
  name: Delivery note
  name_vi: Phiếu giao hàng
  distinction: Goods were handed to a customer. The invoice makes the sale.
  titles: [Phiếu giao hàng, Biên bản giao hàng, Delivery note]
  posting: not_posted
  fields: [doc_no, doc_date, supplier_name, buyer_name, po_ref, invoice_ref, location, received_by]
  required: [doc_no, doc_date]
  lines: [item_code, description, unit, qty, unit_price, amount]

stock_count_sheet:
  area: warehouse
  name: Stock count sheet
  name_vi: Biên bản kiểm kê
  distinction: "What was counted on a day, against the book."
  titles: [Biên bản kiểm kê, Stock count sheet, Stocktake]
  posting: stock_count
  fields: [doc_no, doc_date, location, counted_by, differences, approved_by]
  required: [doc_date]
  lines: [item_code, description, unit, book_qty, counted_qty, difference]
