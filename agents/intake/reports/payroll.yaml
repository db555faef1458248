name: payroll
headings: >-
  bang (thanh toan |tinh |tong hop |chi |ke )?(tien )?luong; thanh toan (tien )?luong; payroll;
  salary (sheet|table|list)
words:
  employee: >-
    nhân viên; NV; CBCNV; CNV; CBNV; người lao động; NLĐ; cá nhân; staff; employees
  employer: >-
    doanh nghiệp; DN; công ty; cty; người sử dụng lao động; NSDLĐ; chi phí; company; employers;
    17.5%; 17%; 21.5%; 23.5%; 3%; 0.5%
  withheld: >-
    khấu trừ; trừ; trừ vào lương; khấu trừ vào lương; trích vào lương; trừ lương; tính vào lương;
    khoản giảm trừ; deduction; deductions; deducted
  relief: giảm trừ; reliefs
  social: BHXH; bảo hiểm xã hội; social insurance; SI; SHUI social
  health: BHYT; bảo hiểm y tế; health insurance; HI
  unemployment: BHTN; bảo hiểm thất nghiệp; unemployment insurance; UI
  accident: >-
    BHTNLĐ; TNLĐ; BNN; BH TNLĐ; tai nạn lao động; bảo hiểm tai nạn lao động; bệnh nghề nghiệp
  insurance: bảo hiểm; BH; BHBB; SHUI
  insurance withheld: 10.5%
  fee: KPCĐ; kinh phí công đoàn; kinh phí CĐ; union fee; trade union fee
  dues: đoàn phí; đoàn phí công đoàn; ĐPCĐ; phí công đoàn; union dues
  union: công đoàn; CĐ; trade union
  wage: lương; tiền lương; mức lương; salary; wages; pay
  income: thu nhập; TN; earnings
  pit: thuế TNCN; TNCN; thuế thu nhập cá nhân; thuế thu nhập; income tax; personal income tax; TTNCN
  taxed: tính thuế; assessable
  taxed income: TNTT
  liable: chịu thuế; taxable
  advance: tạm ứng; ứng; ứng lương; ứng trước; advances
  net: thực lĩnh; thực lãnh; thực nhận; thực trả; thực chi; được lĩnh; được nhận; take home
  remaining: >-
    còn lĩnh; còn lãnh; còn nhận; còn được; còn được lĩnh; còn được lãnh; còn được nhận;
    còn phải trả; còn thanh toán
  meal: ăn ca; ăn trưa; cơm; cơm trưa; tiền ăn; ăn giữa ca; lunch
  days: ngày công; số công; số ngày; ngày; giờ
  name: họ và tên; họ tên; full name
  other: khác
  signature: ký nhận
  base: đóng; tham gia; làm căn cứ; contribution
  "": khoản; phải; nộp; chịu; trích; vào; tính; số tiền; tiền; amount; phải nộp; do
unused: >-
  ký tên; chữ ký; ký nhận ...; ngày công ...; giảm trừ gia cảnh ...; giảm trừ bản thân ...; phụ thuộc ...;
  NPT ...; thu nhập chịu thuế ...; miễn thuế ...; ghi chú ...; tổng giảm trừ!; mã số thuế ...;
  tổng chi phí lương; chức vụ; số TK ...; khấu trừ ký nhận ...; khấu trừ gia cảnh ...;
  khấu trừ bản thân ...; khấu trừ phụ thuộc ...; khấu trừ NPT ...;
  khấu trừ giảm trừ ...; khấu trừ thu nhập chịu thuế ...
texts:
  employee: mã nhân viên; mã; MSNV; MNV; số nhân viên
  name: họ và tên; tên nhân viên; nhân viên
  family_name: họ; họ đệm; họ lót; họ và tên đệm
  department: bộ phận; tên bộ phận; tổ; xưởng
money:
  insured_wage: >-
    lương đóng bảo hiểm ...; lương đóng BHXH ...; lương bảo hiểm; lương BHXH; mức đóng BHXH;
    mức đóng bảo hiểm; insured salary; lương đóng BHXH BHYT BHTN ...
  meal: ăn ca ...
  gross: >-
    tổng thu nhập; tổng thu nhập thực tế; tổng thu nhập trong tháng; tổng lương và phụ cấp;
    tổng lương và thu nhập; gross; gross salary; gross income; total gross; total gross salary;
    total gross income; tổng lương thực tế; tổng số!; tổng lương; tổng lương được hưởng; thu nhập!
  employer_insurance: >-
    doanh nghiệp bảo hiểm; doanh nghiệp đóng bảo hiểm; doanh nghiệp tổng bảo hiểm ...;
    doanh nghiệp BHXH BHYT BHTN ...; doanh nghiệp đóng; doanh nghiệp tổng ...
  employer_social: doanh nghiệp BHXH ...; doanh nghiệp bảo hiểm BHXH ...
  employer_accident: TNLĐ ...; doanh nghiệp TNLĐ ...
  employer_health: doanh nghiệp BHYT ...
  employer_unemployment: doanh nghiệp BHTN ...
  union_fee: KPCĐ; doanh nghiệp KPCĐ ...; doanh nghiệp công đoàn ...
  employee_social: BHXH; khấu trừ BHXH ...; nhân viên BHXH ...; bảo hiểm BHXH ...; giảm trừ BHXH
  employee_health: BHYT ...; khấu trừ BHYT ...
  employee_unemployment: BHTN ...; khấu trừ BHTN ...
  employee_insurance: >-
    tổng bảo hiểm ...; bảo hiểm; khấu trừ bảo hiểm; nhân viên bảo hiểm; nhân viên đóng bảo hiểm;
    BHXH BHYT BHTN ...; nhân viên đóng; khấu trừ tổng bảo hiểm ...; bảo hiểm bắt buộc
  taxable: thu nhập tính thuế ...; thu nhập tính thuế TNCN ...; khấu trừ thu nhập tính thuế ...
  pit: thuế TNCN; khấu trừ thuế TNCN ...; thuế; tax; thuế TNCN trong kỳ; thuế TNCN tạm
  advance: tạm ứng ...; khấu trừ tạm ứng ...
  net: >-
    kỳ II được lĩnh ...; còn lại thực lĩnh ...; còn lại; lương còn lại; còn lại thanh toán;
    thực lĩnh; lương thực lĩnh; tổng thực lĩnh; thực lĩnh ...
  deductions: >-
    tổng khấu trừ; tổng khấu trừ nhân viên; tổng nhân viên đóng; tổng nhân viên; khấu trừ!;
    tổng khấu trừ ...
  other_deductions: >-
    đoàn phí ...; công đoàn; khấu trừ KPCĐ ...; nhân viên KPCĐ ...; giảm trừ khác; phạt ...;
    bồi thường ...; nhân viên công đoàn ...; khấu trừ ...
several: other_deductions; employee_social; employee_health; employee_unemployment; meal
needs: name | employee; gross; net
sure_with: employee_social; employee_insurance; pit
key: employee; name
groups: department
