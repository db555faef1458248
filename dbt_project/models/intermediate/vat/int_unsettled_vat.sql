{{ vat_lines_among(ref('int_unsettled_postings')) }}
