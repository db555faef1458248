{#- What a statement's line says that it is. -#}

{% macro speaks_of_fees(text) -%}
    {{ text }} ~* '\m(ph[íi]|fees?|charges?|vat|gtgt)\M'
{%- endmacro %}

{% macro speaks_of_wages(text) -%}
    {{ text }} ~* '(?<!s[ốo] |ch[ấa]t |kh[ốo]i )l[ưu][ơo]ng|salary|payroll'
{%- endmacro %}

{#- The words that tell a company from others, between spaces. Banks drop diacritics, and shorten or
    omit the legal form and the trade. -#}
{% macro name_words(text) -%}
    regexp_replace(regexp_replace(
        ' ' || lower(regexp_replace(
            normalize(translate({{ text }}, 'Đđ', 'dd'), nfd), '[\u0300-\u036f]', '', 'g'
        )) || ' ',
        '\m(cong ty|c?ty|ct|tnhh|trach nhiem huu han|co phan|ctcp|cp|mtv|mot thanh vien|ltd|jsc|va'
        || '|thuong mai|dich vu|san xuat|xuat nhap khau|dau tu|xay dung|(tm|dv|sx|xnk|dt|xd)+)\M', ' ', 'g'
    ), '[^a-z0-9]+', ' ', 'g')
{%- endmacro %}

{#- From the caller's CTE `names`, of (party, words). A word of under four letters is there by chance. -#}
{% macro names_party(text, party) -%}
    exists (
        select 1 from names
        where names.party = {{ party }} and length(trim(names.words)) >= 4
            and strpos({{ name_words(text) }}, names.words) > 0
    )
{%- endmacro %}
