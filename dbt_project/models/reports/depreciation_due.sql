select * from {{ ref('int_charges_due') }}
where role = 'accumulated_depreciation'
order by document
