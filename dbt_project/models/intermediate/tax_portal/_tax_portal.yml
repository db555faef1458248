models:
  - name: int_portal_lines
    description: >-
      One row per journal line and side: once as part of a purchase and once as part of a sale, with
      the part that it would play. Empty if no list is kept.
  - name: int_portal_vouchers
    description: >-
      One row per voucher, document and party that could be an invoice. `charged` is its goods and
      VAT, and `owed` what was owed or paid for them.
    config: {meta: {carried: true}}
  - name: int_portal_records
    description: >-
      One row per bill, invoice or note with its vouchers, and per voucher that cites none of them.
  - name: int_portal_bookings
    description: >-
      One row per such record, without its reversals, with the listed party that it stands for.
    data_tests:
      - one_row_per: {arguments: {key: [booking_id]}}
  - name: int_portal_by_number
    description: One row per booking, matched to the portal's invoices by number.
  - name: int_portal_by_amount
    description: One row per booking, with those left over matched by total, party and date.
  - name: int_portal_by_group
    description: One row per booking, with those left over matched several to one, either way round.
  - name: int_portal_matches
    description: One row per booking, with those left over matched to an invoice that they resemble.
    data_tests:
      - one_row_per: {arguments: {key: [booking_id]}}
  - name: int_portal_settled
    description: >-
      One row per booking or invoice that the last lock saw. `agreement` says how it was settled,
      and is null if it was not.
    config: {meta: {stored_from: portal_agreements, indexed_by: [side]}}
  - name: int_portal_left_out
    description: >-
      One row of int_portal_settled per booking that is left out of the pairing with its invoice,
      since nothing new has its number, its document or an amount that could claim it.
  - name: int_portal_invoices
    description: One row per listed invoice, with what the book holds for it and how that differs.
