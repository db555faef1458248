# Words that several reports share, as in printed/words.yaml. A report names its set in `words_of`.

stock:
    item: >-
      hàng; hàng hóa; mặt hàng; vật tư; VT; VTHH; HH; vật tư hàng hóa; vật liệu; nguyên vật liệu;
      NVL; sản phẩm; SP; thành phẩm; product; material; goods
    warehouse: kho; kho hàng; location
    stock: tồn; tồn kho; on hand; inventory
    in: nhập; nhập kho; receipt; receipts; received; inward; inwards; import
    out: xuất; xuất kho; issue; issues; issued; delivery; outward; outwards; export
    quantity: lượng

debts:
  customer: KH
  increase: tăng
  decrease: giảm
  due: hạn thanh toán; hạn TT; đến hạn; hạn
  owed: phải thu; phải trả; receivable; payable; phải thanh toán
  remaining: còn; chưa thu; chưa trả; chưa thanh toán; unpaid
  paid: đã thu; đã trả; đã thanh toán; collected

schedules:
  item: >-
    TSCĐ; tài sản; tài sản cố định; TS; thẻ; asset; fixed asset; assets; CCDC; công cụ;
    công cụ dụng cụ; CC; tool; tools; CP trả trước; chi phí trả trước; CPTT; CP chờ phân bổ;
    chi phí chờ phân bổ; khoản; khoản mục; prepaid; prepaid expense; prepayment
  expense: chi phí; CP
  charge: >-
    khấu hao; KH; hao mòn; HM; phân bổ; PB; trích; trích khấu hao; depreciation; amortisation;
    amortization; allocation; allocated; depr
  cost: nguyên giá; NG; original cost; historical cost
  monthly: hàng kỳ; hàng tháng; mỗi kỳ; mỗi tháng; một tháng; một kỳ; per month; per period
  month: tháng; kỳ; months; periods
  year: năm; years
  life: thời gian sử dụng; thời gian SD; TGSD; TG sử dụng; thời gian; useful life
  start: bắt đầu; BĐ
  recorded: ghi tăng; ghi nhận; tăng; mua; acquisition; purchase
  use: sử dụng; SD; đưa vào sử dụng; đưa vào SD; in service
  remaining value: GTCL; net book value; NBV; carrying amount
  accumulated charge: HMLK; KHLK
