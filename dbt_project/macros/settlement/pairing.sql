{#- Steps that the models which match bank lines share. A pass yields (book_id, bank_id). A line that
    the bank booked in the period never pairs with one that the book has after it: at period end it
    was not booked. -#}

{% macro unpaired(items, pairs) -%}
    select * from {{ items }} as i
    where not exists (select from {{ pairs }} as p where p.book_id = i.id)
        and not exists (select from {{ pairs }} as p where p.bank_id = i.id)
{%- endmacro %}

{#- Keeps the candidates (one, other, distance) that are each other's nearest. -#}
{% macro mutually_nearest(candidates, one, other) -%}
    select * from (
        select *,
            dense_rank() over (partition by {{ one }} order by distance, {{ other }}) as rank_of_other,
            dense_rank() over (partition by {{ other }} order by distance, {{ one }}) as rank_of_one
        from ({{ candidates }}) as candidates
    ) as ranked
    where rank_of_other = 1 and rank_of_one = 1
{%- endmacro %}

{#- Lines pair if they share a word with a digit in it: a voucher, document or bank reference. -#}
{% macro pair_by_reference(items, same_amount) -%}
    {% set candidates %}
        select distinct book.id as book_id, bank.id as bank_id, abs(bank.date - book.date) as distance
        from words as book
        inner join words as bank on (book.channel, book.word) = (bank.channel, bank.word)
            and {{ 'book.amount = bank.amount' if same_amount else 'sign(book.amount) = sign(bank.amount)' }}
        -- Numbers restart, so a reference says nothing about a line that is months away.
        where book.in_book and not bank.in_book and (bank.is_later or not book.is_later)
            and abs(bank.date - book.date) <= {{ days_a_reference_pairs() }}
    {% endset %}
    with words as materialized (
        select distinct id, channel, in_book, date, amount, is_later, word from (
            select *, unnest(array[upper(entry), upper(document), upper(reference)] || case
                when not in_book then string_to_array(translate(upper(description), ',;:()', '     '), ' ')
            end) as word
            from {{ items }}
        ) as split
        where word ~ '[0-9]'
    )

    {{ mutually_nearest(candidates, 'book_id', 'bank_id') }}
{%- endmacro %}

{#- `items` again, with what these passes have found. Both lines of a pair get its `method`, and the
    book's gets the bank's ids, last date and amount. -#}
{% macro bank_step(passes) -%}
partners as materialized (
    {%- for pairs in passes %}
    select book_id, bank_id, '{{ pairs }}' as method from {{ pairs }}{{ ' union all' if not loop.last }}
    {%- endfor %}
),

paired as (
    select p.book_id as id, min(p.method) as method, array_agg(bank.id order by bank.id) as bank_ids,
        max(bank.date) as bank_date, sum(bank.amount) as bank_amount
    from partners as p inner join items as bank on p.bank_id = bank.id group by p.book_id
    union all
    select bank_id as id, min(method) as method, null as bank_ids, null as bank_date, null as bank_amount
    from partners group by bank_id
)

select id, channel, in_book, date, amount, entry_no, entry, document, reference, description,
    is_opening, is_later, covered, window_days
    {%- for column in ['method', 'bank_ids', 'bank_date', 'bank_amount'] %},
    coalesce(items.{{ column }}, paired.{{ column }}) as {{ column }}
    {%- endfor %}
from items left join paired using (id)
{%- endmacro %}

{% macro days_a_reference_pairs() -%}
    45
{%- endmacro %}
