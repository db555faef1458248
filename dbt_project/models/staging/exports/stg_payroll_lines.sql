select *, coalesce(employee || ' (' || nullif(name, employee) || ')', employee) as who
from {{ reported('payroll_lines') }} as lines
