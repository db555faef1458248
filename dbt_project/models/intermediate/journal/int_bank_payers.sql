{{ config(materialized='view') }}

-- A voucher may settle with several parties, and then the amount says whose line it is.
with settled as (
    select
        role, party, entry, date, min(memo) as memo, -sum(amount) as amount,
        count(*) over (partition by role, entry, date) as parties
    from {{ ref('int_party_moves') }}
    where amount < 0 and {{ under_review('date') }}
    group by role, party, entry, date
),

payments as materialized (
    select
        row_number() over (order by t.entry_no, t.amount, t.description, s.role) as id, t.entry, t.date, t.description,
        s.role, min(s.party) as party, min(s.amount) as amount, min(s.memo) as memo
    from {{ ref('int_bank_texts') }} as t
    inner join settled as s on t.entry = s.entry and t.date = s.date
    where
        (t.amount > 0) = (s.role = 'ar_control')
        and (s.amount = abs(t.amount) or (s.parties = 1 and s.amount > 100 * abs(t.amount) / 105))
    group by t.entry_no, t.entry, t.date, t.amount, t.description, s.role
    having min(s.party) = max(s.party)
),

texts as materialized (select id, {{ name_words('description') }} as words from payments),

names as materialized (
    select party, {{ name_words('name') }} as words from (
        select party, name from {{ ref('stg_parties') }}
        union
        select coalesce(party, name) as party, name from {{ reported('party_balances') }} as balances
    ) as known
    where exists (select 1 from payments)
),

-- One word, such as a given name, is in a text by chance.
found as materialized (
    select t.id, names.party, names.words as name, t.words
    from (select *, regexp_split_to_table(trim(words), ' ') as word from texts) as t
    inner join names on t.word = split_part(names.words, ' ', 2)
    where names.words ~ '\S \S' and strpos(t.words, names.words) > 0
),

-- A name does not count as the start of a longer one, in full or as the bank has cut it off.
named as (
    select id, array_agg(distinct party) as parties from found
    where (id, party) not in (
        select short.id, short.party from found as short
        inner join names on split_part(short.name, ' ', 2) = split_part(names.words, ' ', 2)
        where
            names.words <> short.name and starts_with(names.words, short.name)
            and (
                strpos(short.words, names.words) > 0
                or starts_with(names.words, rtrim(substr(short.words, strpos(short.words, short.name))))
            )
    )
    group by id
)

select
    payments.*, coalesce(named.parties, '{}') as named,
    array(
        select distinct cited[1]::integer
        from regexp_matches(payments.description, '(?<![0-9/])0*([0-9]{1,8})(?![0-9/])', 'g') as cited
    ) as numbers,
    texts.words ~ ' (tt|toan|tra|chuyen|ck|tien|nop|thu|chi) (ho|thay|giup|dum) | uy quyen | behalf ' as is_for_another
from payments
inner join texts on payments.id = texts.id
left join named on payments.id = named.id
