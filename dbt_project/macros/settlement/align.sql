{% macro align_function() -%}
    {{ target.schema }}.align_dates
{%- endmacro %}

{#- Pairs the sorted dates of one amount in the book with those on the statement, without
    crossing, and returns for each book date the position of its bank date, or null.

    Pairing in plain order would let a line that is missing mid-month slide to the month end, and
    pass as in transit. Pairing nearest first strands lines when the bank is a day or two behind.
    So this takes the pairing with the best score. Every bank line of the period must pair if it
    can. A book line is worth just over the window, and each day off the usual delay costs one, so
    a slide is accepted only if it is no longer than the window.

    In a steady series (one line a day at most, starting at the usual delay) a bank line is worth
    only twice that. Otherwise a missing voucher would slide too, until it met a missing bank line
    or a payment in transit, and the two would hide each other. A series that goes on is judged
    steady by its recent days, because a lock leaves out the pairs of the others. -#}
{% macro create_align_function() %}
{% if flags.WHICH in ('run', 'build') %}
create or replace function {{ align_function() }}(
    book date[], bank date[], period_end date, window_days integer, usual_lag integer, recent date
) returns integer[] language plpgsql immutable strict as $$
declare
    paired integer[] := array_fill(null::integer, array[cardinality(book)]);
    -- For the first j bank lines: the best score so far, and the last pair that gave it.
    score float8[] := array_fill(0, array[cardinality(bank) + 1], array[0]);
    last_pair integer[] := array_fill(0, array[cardinality(bank) + 1], array[0]);
    pair_book integer[];
    pair_bank integer[];
    pair_before integer[];
    pairs integer := 0;
    low integer := 1;
    high integer := 0;
    lag integer;
    candidate float8;
    since date := case when book[cardinality(book)] >= recent then recent else '-infinity' end;
    is_steady boolean := cardinality(book) > window_days;
begin
    if is_steady then
        select booked.lines > window_days and booked.is_daily and stated.is_daily
            and (stated.first_day - booked.first_day = usual_lag) is true
        into is_steady
        from (
            select count(*) as lines, count(distinct day) = count(*) as is_daily, min(day) as first_day
            from unnest(book) as day where day >= since
        ) as booked, (
            select count(distinct day) = count(*) as is_daily, min(day) as first_day
            from unnest(bank) as day where day >= since + usual_lag
        ) as stated;
    end if;
    for i in 1..cardinality(book) loop
        while bank[low] < book[i] - window_days loop
            low := low + 1;
        end loop;
        while bank[high + 1] <= book[i] + window_days loop
            high := high + 1;
            score[high] := score[high - 1];
            last_pair[high] := last_pair[high - 1];
        end loop;
        -- Downwards, so that score[j - 1] does not yet include this book line.
        for j in reverse high..low loop
            exit when bank[j] <= period_end and book[i] > period_end;
            lag := bank[j] - book[i];
            candidate := score[j - 1] + window_days + 0.5
                + case when bank[j] > period_end then 0 when is_steady then window_days else 1e6 end
                -- The bank is seldom ahead of the book.
                - case
                    when lag >= 0 then abs(lag - usual_lag)
                    when is_steady then usual_lag - 1.01 * lag
                    else usual_lag - 3 * lag
                end;
            if candidate > score[j] then
                pairs := pairs + 1;
                pair_book[pairs] := i;
                pair_bank[pairs] := j;
                pair_before[pairs] := last_pair[j - 1];
                score[j] := candidate;
                last_pair[j] := pairs;
            end if;
        end loop;
        for j in low..high loop
            if score[j - 1] >= score[j] then
                score[j] := score[j - 1];
                last_pair[j] := last_pair[j - 1];
            end if;
        end loop;
    end loop;
    pairs := last_pair[high];
    while pairs > 0 loop
        paired[pair_book[pairs]] := pair_bank[pairs];
        pairs := pair_before[pairs];
    end loop;
    return paired;
end $$
{% endif %}
{% endmacro %}
