{#- Drops the items that clear each other, and leaves the others in `still_open`.

    items: id (in order of age), account, holder (never null), link, amount, and any other columns

    Items of one holder clear by their link, then by opposite amounts, and then oldest first.
    Continues the caller's `with` list. -#}
{% macro clear_items(items) -%}
listed as materialized (select * from {{ items }}),

linked as (
    select account, holder, link from listed where link is not null
    group by account, holder, link having sum(amount) = 0
),

-- The other columns stay behind, since these rows are sorted many times.
unlinked as (
    select id, account, holder, amount, row_number() over (partition by amount, account, holder order by id) as nth
    from listed
    where amount <> 0 and not exists (
        select from linked
        where (linked.account, linked.holder, linked.link) = (listed.account, listed.holder, listed.link)
    )
),

unpaired as (
    select *, sum(abs(amount)) over (partition by account, holder, amount > 0 order by id) as so_far
    from (select *, count(*) over (partition by abs(amount), account, holder, nth) as pair from unlinked) as i
    where pair = 1
),

-- Where the debits so far equal the credits so far, all of them are settled.
unsettled as (
    select *, max(so_far) filter (where is_met) over (partition by account, holder) as settled
    from (select *, count(*) over (partition by so_far, account, holder) = 2 as is_met from unpaired) as i
),

-- An item that names nobody may be anyone's.
unclaimed as (
    select *,
        count(*) over twins = 2 and bool_or(holder = '') over twins as has_twin,
        sum(amount) over (partition by account) = 0 and bool_or(holder = '') over (partition by account) as is_nil
    from (
        select *, row_number() over (partition by amount, account order by id) as turn from unsettled
        where so_far > coalesce(settled, 0)
    ) as i
    window twins as (partition by abs(amount), account, turn)
),

still_open as materialized (
    select * from listed where id in (select unclaimed.id from unclaimed where not (has_twin or is_nil))
)
{%- endmacro %}

{#- Whether a schedule makes up each account of a role at the period end. -#}
{% macro is_scheduled(role) -%}
    (
        select coalesce(bool_and(s.is_whole is true and s.date = {{ period_end() }}), false)
        from {{ ref('int_account_totals') }} as t
        left join {{ ref('int_schedules') }} as s on t.account = s.account
        where t.role = '{{ role }}' and (t.balance <> 0 or s.account is not null)
    )
{%- endmacro %}

{#- Each voucher's lines on an account as one item or, on a debt, as one for each party. -#}
{% macro voucher_items(lines) -%}
    select
        account, entry_no, entry, min(memo) as description, sum(amount) as amount, min(party) as party,
        min(document) as document, min(date) as date, is_opening,
        coalesce(case when is_by_party then party end, '') as holder
    from {{ lines }}
    group by account, entry_no, entry, is_opening, case when is_by_party then party end
{%- endmacro %}

{#- The order in which items clear each other. -#}
{% macro in_turn(position) -%}
    is_opening desc, date asc, {{ position }} asc, party asc
{%- endmacro %}

{#- Stock, tax and money, whose thousands of vouchers clear nothing. -#}
{% macro busy_roles() -%}
    'bank', 'cash', 'inventory', 'wip', 'direct_materials', 'vat_input', 'vat_output'
{%- endmacro %}
