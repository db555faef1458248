{{ voucher_totals("select * from " ~ ref('int_postings') ~ " where " ~ is_open('date')) }}
