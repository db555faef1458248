select 0 as group_no, null::text[] as documents, null::bigint[] as entries where false
