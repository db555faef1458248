name: income tax sheet
headings: ^(bang )?(tinh|ke|tong hop) thue (tncn|thu nhap)
words:
  employee: nhân viên; NV
  income: thu nhập; TN
  name: họ và tên; họ tên
texts:
  employee: mã nhân viên; mã; MSNV; MNV
  name: họ và tên; tên nhân viên; nhân viên
money:
  taxable: thu nhập tính thuế ...; TNTT
needs: name | employee; taxable
key: employee; name
