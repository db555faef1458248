report: confirmation
headings: >-
  (sao ke|xac nhan|thong bao|doi chieu|so phu|bang ke).*(\bvay\b|du no|khe uoc|tin dung);
  loan (account )?(statement|balance|confirmation)
patterns:
  confirms: xac nhan so du; balance confirmation
  other: the tin dung; cong no
  lends: \bvay\b; \bloan\b
  lender: ben cho vay; ngan hang( cho vay)?; to chuc tin dung; lender; bank
  bank: (ngan hang|nh tmcp|cong ty (tai chinh|cho thue))\b; .*bank\b
  borrower: >-
    ben (di )?vay; (ten )?khach hang( vay)?; kinh gui; (ten )?(chu tai khoan|don vi( vay)?);
    ten tai khoan; borrower; customer( name)?
  tax_code: ma so thue; mst; tax (code|id)
  contract: >-
    (so )?(hop dong|hd|hdtd|khe uoc)( tin dung| vay| cho vay| nhan no)?( so)?;
    (so )?(tai khoan|tk) (tien )?vay; (loan |contract )(no|number|account)\.?; contract
  principal: >-
    (so )?du no( goc| vay)?( cuoi ky| con lai| hien tai)?( \(.*\))?; (so du|no) goc( con lai)?;
    so du( tien vay)?; (outstanding )?principal( balance| outstanding)?; balance
  opening: (so )?du( no)?( goc| vay)* dau ky; opening (principal|balance)
  closing: >-
    (tong )?(so )?du( no)?( goc| vay| tien vay)* (cuoi ky|hien tai|den|tai|tinh den|con lai);
    (tong )?(so )?du no( goc| vay)*\W*($|\d); (so du tien vay|no goc)\W*($|\d);
    closing (principal|balance); (outstanding principal|principal outstanding)
  total: (tong )?cong\b; tong\b; total
