# The columns of the tax portal's invoice list.

name: portal
accents_mean_vietnamese: no
columns:
  side:
    type: word
    choices: purchase; sale
    help: Which list the row is of.
  form:
    help: The form digit.
    titles: ký hiệu mẫu số; ký hiệu mẫu số hóa đơn; mẫu số; mẫu số hóa đơn
  serial:
    need: required
    help: The serial.
    titles: ký hiệu hóa đơn; ký hiệu HĐ; ký hiệu; invoice serial; series
  number:
    need: required
    help: The invoice's number.
    titles: số hóa đơn; số HĐ; invoice number; invoice no
  date:
    type: date
    need: required
    help: Its date.
    titles: ngày lập; ngày lập hóa đơn; ngày hóa đơn; ngày HĐ; invoice date
  seller_tax_code:
    help: The seller's tax code.
    titles: >-
      MST người bán/MST người xuất hàng; MST người bán/người xuất hàng; MST người bán;
      mã số thuế người bán; MST người xuất hàng; MST bên bán; seller tax code; seller tax id
  seller_name:
    help: The seller's name.
    titles: >-
      tên người bán/tên người xuất hàng; tên người bán/người xuất hàng; tên người bán;
      tên người xuất hàng; tên bên bán; người bán; seller name; seller
  seller_address:
    help: Only a list of purchases has it.
    titles: địa chỉ người bán
  buyer_tax_code:
    help: The buyer's tax code.
    titles: >-
      MST người mua/MST người nhận hàng; MST người mua/người nhận hàng; MST người mua;
      mã số thuế người mua; MST người nhận hàng; MST bên mua; buyer tax code; buyer tax id
  buyer_name:
    help: The buyer's name.
    titles: >-
      tên người mua/tên người nhận hàng; tên người mua/người nhận hàng; tên người mua;
      tên người nhận hàng; tên bên mua; người mua; buyer name; buyer
  net:
    type: money
    help: Amount before VAT.
    titles: tổng tiền chưa thuế; tiền chưa thuế; tổng tiền trước thuế; net amount
  vat:
    type: money
    help: VAT.
    titles: tổng tiền thuế; tiền thuế; tiền thuế GTGT; thuế GTGT; vat amount
  total:
    type: money
    need: required
    help: Amount payable.
    titles: tổng tiền thanh toán; tổng thanh toán; tổng tiền; total amount
  currency:
    type: currency
    help: Currency of the amounts.
    titles: đơn vị tiền tệ; loại tiền; tiền tệ
  # The portal writes "1.0" as text, which says nothing of how the amounts beside it are spelt.
  rate:
    help: Dong per unit of that currency.
    titles: tỷ giá; tỉ giá; exchange rate
  status:
    help: What has become of it.
    titles: trạng thái hóa đơn; trạng thái HĐ; trạng thái; invoice status
  outcome:
    help: Whether the tax office accepted it.
    titles: kết quả kiểm tra hóa đơn; kết quả kiểm tra
  voucher:
    help: The book's own number for it.
    titles: số chứng từ; số CT

# Patterns without diacritics. The first that fits decides: "bị thay thế" was replaced, and
# "thay thế" replaces. The digits are the portal's own codes.
statuses:
  refused: khong du dieu kien; khong hop le; tu choi; refused; rejected
  cancelled: huy; xoa bo; bi xoa; cancell?ed; void; ^6$
  replaced: >-
    (bi|da|duoc) thay the; replaced; ^4$
  adjusted: >-
    (bi|da|duoc) dieu chinh; adjusted; ^5$
  replacement: thay the; replacement; ^2$
  adjustment: dieu chinh; chiet khau; adjustment; ^3$
  new: moi; goc; hop le; binh thuong; da (cap ma|phat hanh|ky); new; original; valid; issued; ^1$
