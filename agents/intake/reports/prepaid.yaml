name: prepaid costs
headings: >-
  (so|bang|bao cao|danh sach|tinh hinh).*(cong cu,? dung cu|ccdc|tra truoc|cho phan bo|tk 242);
  phan bo (cong cu|chi phi)$; prepaid; prepayments; tools? .*(register|allocation)
words_of: schedules
fillers: giá trị; số; CCDC; mức; tổng; chi phí
unused: >-
  số lượng ...; số lượng lũy kế ...; số lượng còn lại ...; số kỳ phân bổ còn lại; số kỳ còn lại;
  số kỳ đã phân bổ; đầu kỳ ...; tỷ lệ ...; đơn giá; lý do ...
texts:
  item: mã CCDC; mã
  name: tên CCDC; tên; CCDC; nội dung; tên chi phí
  department: đối tượng phân bổ; đơn vị sử dụng; bộ phận sử dụng; phân bổ trong kỳ đối tượng
  expense_account: TK chi phí; phân bổ trong kỳ TK chi phí
  account: TK chờ phân bổ; TK trả trước; TK phân bổ; TK CCDC; TK
  document: số chứng từ ghi tăng; số chứng từ
  months: số kỳ phân bổ; tổng số kỳ phân bổ; thời gian phân bổ; thời gian phân bổ tháng; số kỳ
dates:
  starts_on: ngày bắt đầu phân bổ; ngày phân bổ; ngày bắt đầu; ngày ghi tăng; ngày sử dụng
money:
  cost: giá trị CCDC; nguyên giá; tổng giá trị; số tiền!; giá trị ban đầu; giá trị cần phân bổ
  monthly: phân bổ hàng kỳ; phân bổ tháng
  charge: phân bổ trong kỳ; số tiền phân bổ; số phân bổ
  accumulated: >-
    lũy kế đã phân bổ; phân bổ lũy kế; phân bổ lũy kế cuối kỳ; đã phân bổ; lũy kế
  remaining: còn lại cuối kỳ; còn lại; chưa phân bổ; còn phải phân bổ; số dư cuối kỳ
needs: item | name; charge | monthly | remaining
sure_with: months + remaining; months + charge; months + monthly
key: item; name
groups: category; department; account
carried: item; name
accounts: 242; 153
