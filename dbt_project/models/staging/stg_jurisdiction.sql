select coalesce(
    (select upper(value) from {{ ref('stg_settings') }} where name = 'jurisdiction'),
    case when {{ company('base_currency') }} = 'VND' then 'VN' end
) as jurisdiction
