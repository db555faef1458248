with {{ journal_norms() }},

vouchers as materialized (
    select entry_no, entry, date, vat_output, money,
        case when vat_input * vat_output < 0 then sign(vat_output) * least(abs(vat_input), abs(vat_output)) else 0 end
            as set_off
    from {{ ref('int_recent_vouchers') }}
    where month = {{ norm('month') }} and vat_output <> 0
),

offsets as (
    select
        (array_agg(entry order by set_off <= 0, date desc, entry_no desc))[1] as entry,
        max(date) filter (where set_off > 0) as date,
        sum(set_off) as recorded,
        -sum(vat_output - set_off) filter (where money >= 0 or vat_output < 0) as charged
    from vouchers
    having sum(set_off) > 0
),

left_over as (
    select
        -sum(closing) filter (where role = 'vat_input') as input_excess,
        sum(closing) filter (where role = 'vat_output') as output_excess
    from {{ ref('int_account_balances') }}
    where role in ('vat_input', 'vat_output')
    having not bool_or(is_disputed)
),

judged as (
    select
        offsets.*,
        least(left_over.input_excess, offsets.recorded) as above_input,
        -- Tax that was overpaid leaves a debit too, but the offset is then within the month's VAT.
        least(left_over.output_excess, offsets.recorded - greatest(offsets.charged, 0)) as above_output
    from offsets
    cross join left_over
    where {{ norm('knows_openings') }}
)

select
    entry as ref, entry, date, recorded,
    greatest(above_input, above_output) as amount,
    recorded - greatest(above_input, above_output) as expected,
    case when above_input >= above_output then 'above_input' else 'above_output' end as cause,
    (greatest(above_input, above_output) > {{ norm('rounding') }})::integer as difference
from judged
