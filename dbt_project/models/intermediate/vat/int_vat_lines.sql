{{ config(materialized='view') }}

{{ vat_lines_among(ref('int_postings')) }}
