select * from {{ ref('int_charges_due') }}
where role = 'prepaid'
order by document
