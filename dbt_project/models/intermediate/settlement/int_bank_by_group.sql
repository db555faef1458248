{{ config(materialized='view') }}

with items as materialized (
    select * from {{ ref('int_bank_by_fee') }}
),

after_amount as materialized (select * from items where method is null),

-- One bank line for a voucher's several lines, such as principal and interest.
by_voucher as materialized ({{ pair_bundles('after_amount', 'coalesce(entry_no::text, reference)') }}),

after_voucher as materialized ({{ unpaired('after_amount', 'by_voucher') }}),

-- One line on either side for all that the other has left on a day, such as a transfer and its fee.
by_day as materialized ({{ pair_bundles('after_voucher', '(date, amount > 0)') }}),

after_day as materialized ({{ unpaired('after_voucher', 'by_day') }}),

-- A day may hold two groups, or a group and a fault. Groups that wanted the same line go again.
by_subset as materialized ({{ pair_subsets('after_day') }}),

after_subset as materialized ({{ unpaired('after_day', 'by_subset') }}),

by_rival as materialized ({{ pair_subsets('after_subset') }}),

after_rival as materialized ({{ unpaired('after_subset', 'by_rival') }}),

-- Vouchers of several days that were paid as one, or one that the bank paid over several days.
by_days as materialized ({{ pair_subsets('after_rival', "date_trunc('month', date), is_later") }}),

{{ bank_step(['by_voucher', 'by_day', 'by_subset', 'by_rival', 'by_days']) }}
