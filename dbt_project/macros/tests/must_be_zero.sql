{#- Fails with the number of records at fault. Warns, with -1, if the check could not verify or
    found only warnings. -#}
{% test must_be_zero(model) %}
    {{ config(
        fail_calc="coalesce(sum(listed) filter (where status = 'break' and not is_warning), -sign(count(*)))::bigint",
        error_if='> 0',
        warn_if='< 0'
    ) }}
    select status, listed, is_warning from {{ result_of(model) if execute else model }}
    where status in ('break', 'inconclusive')
{% endtest %}
