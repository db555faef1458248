{% set invoice = "(?:h[đd]|h[oó][aá] [đd][ơo]n|invoice)(?: gtgt)?(?: s[ốo]| no)?" %}
{% set in_memo = "'(?i)" ~ invoice ~ "[ :.#]*0*([0-9]{1,8})(?![0-9/])'" %}

with invoices as materialized (
    select
        entry_no, entry, date, invoice_date, side, party, memo, vat, is_on_portal, owed,
        abs(net + vat) as amount, abs(vat) as own_vat, document is not null as is_cited,
        coalesce(ltrim(upper(document), '0'), substring(memo from {{ in_memo }})) as number,
        -- The second voucher may have used another expense account, so only the figures count.
        case when vat = 0 then signature else net + vat end as signature
    from {{ ref('int_journal_invoices') }}
),

standing as (
    {{ unreversed('invoices', 'side, party, own_vat') }}
),

repeats as (
    select
        *,
        count(*) over (partition by side, party, amount) as times_billed,
        count(*) over (partition by side, party, signature, own_vat, number) as times,
        lag(entry) over alike as earlier_entry,
        lag(entry_no) over alike as earlier_entry_no,
        lag(date) over alike as earlier_date,
        lag(invoice_date) over alike as earlier_invoice_date,
        lag(memo) over alike as earlier_memo
    from standing
    window alike as (partition by side, party, signature, own_vat, number order by date, entry_no)
),

judged as (
    select
        *,
        case
            when earlier_entry_no is null or earlier_entry_no = entry_no or vat < 0 or is_on_portal then null
            when number is not null and is_cited and invoice_date = earlier_invoice_date then 'same_invoice'
            -- A contract's number is cited month after month.
            when number is not null and times = 2 and (is_cited or party is not null) and (
                date - earlier_date < 25
                or (is_cited and vat > 0 and number ~ '^[0-9]+$')
            ) then 'same_number'
            when number is null and side = 'purchase' and vat > 0 and owed > 0 and party is not null
                and times_billed = 2 and date = earlier_date and memo = earlier_memo then 'same_figures'
        end as cause
    from repeats
    where {{ under_review('date') }}
)

select
    entry as ref, entry, date, party, number, amount, earlier_entry, earlier_date, cause,
    case when cause = 'same_invoice' and vat > 0 then 'error' else 'warning' end as severity,
    (cause is not null)::integer as difference
from judged
where not ({{ has_invoice_record('judged', 'coalesce(earlier_date, date)', "side = 'purchase'") }})
