{{ config(materialized='view') }}

with norms as materialized (select * from {{ ref('int_risk_norms') }}),

sizes as materialized (select * from {{ ref('int_risk_sizes') }} where largest >= {{ norm('large_amount') }}),

-- Only the size that the threshold falls in has to be counted voucher by voucher.
boundary as materialized (select size, largest from sizes order by size asc, largest desc limit 1),

counted as (
    select round_ones, rarely_round from sizes where size > (select boundary.size from boundary)
    union all
    select count(*) filter (where is_round) as round_ones, count(*) as rarely_round from {{ ref('int_risk_amounts') }}
    where is_rarely_round and amount between {{ norm('large_amount') }} and (select boundary.largest from boundary)
)

select sum(round_ones) * 4 >= sum(rarely_round) as is_usual from counted
