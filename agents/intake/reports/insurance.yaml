report: insurance_notice
headings: ket qua dong (bhxh|bao hiem); \bc12\W*ts\b
patterns:
  # Columns, by how their titles begin.
  accident: (bh ?)?tnld; bnn; bhtn ?ld; bao hiem tai nan
  social: bhxh; bao hiem xa hoi
  health: bhyt; bao hiem y te
  unemployment: bhtn; bao hiem that nghiep
  total: (tong )?cong\b; tong\b
  # Sections.
  opening: (so )?(ky|thang) truoc (mang|chuyen) sang; so du dau ky
  arising: (so )?phat sinh trong (ky|thang)
  paid: (so tien |so )?da (nop|dong)( trong (ky|thang))?
  allotted: phan bo tien
  closing: (so )?chuyen (sang )?(ky|thang) sau; so du cuoi ky
  # Rows of a section.
  payable: (so |so tien )?phai (dong|nop)
  adjustment: dieu chinh
  over: (so tien |so |nop |dong )?thua
  short: (so tien |so |nop |dong )?thieu(?! lai)
  interest: (tong )?(so )?(tien |thieu )?lai(?! suat); (so )?tien (phat )?cham (dong|nop)
  unit: ma don vi\W*([a-z0-9]{4,12})
