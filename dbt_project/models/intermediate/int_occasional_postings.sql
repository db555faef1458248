with routine_accounts as materialized (
    select code from {{ ref('stg_accounts') }} where role = any(string_to_array('{{ routine_roles() }}', ' '))
    except
    select account from {{ ref('stg_rails') }} where currency <> {{ company('base_currency') }}
),

vouchers as materialized (
    select distinct entry_no from {{ ref('stg_lines') }}
    where {{ is_open('date') }} and (
        account not in (select routine_accounts.code from routine_accounts)
        or currency <> {{ company('base_currency') }}
        or party in (select members.party from {{ ref('stg_group_members') }} as members)
        or document in (
            select dividends.document from {{ current_rows('dividends') }} as dividends
            union all
            select customs.document from {{ current_rows('customs') }} as customs
        )
    )
)

select p.* from {{ ref('int_postings') }} as p
left join vouchers on p.entry_no = vouchers.entry_no
where p.entry_no is null or vouchers.entry_no is not null
