models:
  - name: cash_purchase_claims_vat
    description: >-
      Purchases at or above the threshold that were paid in cash, with their VAT claimed.
    config:
      meta:
        severity: error
        monthly: true
        left_to: {vat: [bills]}
        messages: &messages
          paid_in_cash: >-
            Voucher {entry} of {date} pays cash for a purchase of {total}. From {threshold}, VAT can
            be claimed only if it is paid by bank. Move {amount} of VAT to costs, or take the cash
            back and pay by transfer.
          day_paid_in_cash: >-
            Voucher {entry} of {date} pays cash to {party}, whose invoices of that day come to
            {day_total}. From {threshold}, VAT can be claimed only if they are paid by bank. If they
            are one seller's, move {amount} of VAT to costs.
          bill_paid_in_cash: >-
            Voucher {entry} of {date} claims VAT on a purchase of {total} from {party}, which
            {paid_by} pays in cash. From {threshold} in a day, it must be paid by bank. Move
            {amount} of VAT to costs, or take the cash back and pay by transfer.
    data_tests: [must_be_zero]
  - name: int_cash_claims
    description: One row per voucher that claims input VAT, for this rule and for VAT-CASH-5M.
    config:
      meta:
        messages: *messages
