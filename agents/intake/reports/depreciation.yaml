name: asset register
headings: >-
  (so|danh sach|bang ke|theo doi|bao cao).*(tai san co dinh|tscd); (bang|bao cao|so).*khau hao;
  (fixed )?assets? (register|list|schedule); depreciation
words_of: schedules
fillers: giá trị; số; TSCĐ; mức; tính; tổng
unused: giá trị tính khấu hao; thời gian sử dụng còn lại ...; đầu kỳ ...; tỷ lệ ...; TK khấu hao
texts:
  item: mã TSCĐ; số TSCĐ; số thẻ TSCĐ; mã
  name: tên TSCĐ; tên; TSCĐ; tên đặc điểm ...; description
  department: đơn vị sử dụng; bộ phận sử dụng; đối tượng phân bổ; đối tượng sử dụng
  expense_account: TK chi phí
  account: TK nguyên giá; TK tài sản; TK
  document: số chứng từ ghi tăng; số chứng từ
  months: >-
    thời gian sử dụng tháng; số tháng khấu hao; số kỳ khấu hao; thời gian khấu hao tháng;
    số tháng sử dụng; số tháng; thời gian sử dụng; thời gian khấu hao
  years: thời gian sử dụng năm; số năm khấu hao; số năm sử dụng; thời gian khấu hao năm
dates:
  starts_on: >-
    ngày bắt đầu tính khấu hao; ngày bắt đầu khấu hao; ngày tính khấu hao; ngày khấu hao;
    ngày bắt đầu; ngày bắt đầu sử dụng; ngày sử dụng; ngày ghi tăng
money:
  cost: nguyên giá cuối kỳ; nguyên giá
  monthly: giá trị khấu hao tháng; khấu hao tháng; khấu hao hàng tháng
  charge: hao mòn trong kỳ; khấu hao
  accumulated: hao mòn lũy kế cuối kỳ; hao mòn lũy kế; hao mòn cuối kỳ; đã khấu hao; lũy kế
  remaining: giá trị còn lại cuối kỳ; còn lại cuối kỳ; giá trị còn lại; còn lại
needs: item | name; cost; charge | monthly | accumulated | remaining
sure_with: cost + accumulated; cost + charge; cost + monthly + remaining
key: item; name
groups: category; department; account
carried: item; name
accounts: 211; 214; 2141
