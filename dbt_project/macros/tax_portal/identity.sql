{#- How an invoice and a company are recognised, however they were written. -#}

{% macro invoice_serial(text) -%}
    substring(upper({{ text }}) from '[CK][0-9]{2}[A-Z]{3}')
{%- endmacro %}

{#- 123 from 0000123, HĐ 123, 1C26TAA-123 or 123/C26TAA. Null from PO-123, or from the twelve
    digits of a customs declaration. -#}
{% macro invoice_number(text) -%}
    case
        when {{ invoice_serial(text) }} is null then substring(
            upper({{ text }}) from '^(?:H[DĐđ]|INV|NO|S[OỐố]|[ #:._''-])*0*([0-9]{1,8})$'
        )
        else substring(
            regexp_replace(upper({{ text }}), '(\m[0-9])?[CK][0-9]{2}[A-Z]{3}', ' ')
            from '(?<![0-9])0*([0-9]{1,8})[^0-9]*$'
        )
    end::integer
{%- endmacro %}

{#- A branch invoices under its company's ten digits and three of its own. -#}
{% macro company_tax_code(code) -%}
    nullif(regexp_replace(translate({{ code }}, ' .-', ''), '^([0-9]{10})[0-9]{3}$', '\1'), '')
{%- endmacro %}

{#- A name without case, diacritics, punctuation or legal form. -#}
{% macro company_name_key(name) -%}
    {%- set letters = {
        'a': 'àáảãạăằắẳẵặâầấẩẫậ', 'd': 'đ', 'e': 'èéẻẽẹêềếểễệ', 'i': 'ìíỉĩị',
        'o': 'òóỏõọôồốổỗộơờớởỡợ', 'u': 'ùúủũụưừứửữự', 'y': 'ỳýỷỹỵ'
    } -%}
    nullif(regexp_replace(
        lower(translate(
            {{ name }},
            '{% for marked in letters.values() %}{{ marked }}{{ marked | upper }}{% endfor %}',
            '{% for plain, marked in letters.items() %}{{ plain * 2 * marked | length }}{% endfor %}'
        )),
        '\m(cong ty|cty|tnhh|trach nhiem huu han|co phan|ctcp|cp|mtv|mot thanh vien|co|ltd|jsc)\M|[^a-z0-9]',
        '', 'g'
    ), '')
{%- endmacro %}

{#- What the portal calls a sub-ledger's side. -#}
{% macro portal_side(side) -%}
    case {{ side }} when 'payable' then 'purchase' else 'sale' end
{%- endmacro %}
