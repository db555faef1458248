select *, null as doubt from ({{ left_in_pools('overhead') }}) as pools
union all
select
    'overhead' as ref, null as entry, null as month, null as accounts, 0 as recorded, 0 as difference,
    null as cause, 'no_role' as doubt
where not {{ is_kept('role:overhead') }} and not {{ regime_lacks('overhead') }}
