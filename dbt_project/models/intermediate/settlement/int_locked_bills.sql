select * from {{ ref('int_bill_numbers') }} where false
