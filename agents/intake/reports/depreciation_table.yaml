report: depreciation
headings: khau hao; depreciation
patterns:
  first_title: s?o? ?tt; stt; chi tieu; items?
  cost: nguyen gia( tscd)?( \(.*\))?; (original )?cost
  charge: (so|muc|so tien) (khau hao|kh)( \(.*\))?; khau hao; depreciation( amount)?
  earlier: >-
    (so )?(khau hao|kh)( tscd)? (da )?(trich )?(thang|ky) truoc; depreciation.* (last|previous) month
  this_month: >-
    (so )?(khau hao|kh)( tscd)? (phai )?(trich )?(trong )?(thang|ky) nay;
    depreciation( charged?)?( for)? (this|current) month
