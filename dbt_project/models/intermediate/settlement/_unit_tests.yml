unit_tests:
  - name: bank_lines_pair_by_hand_and_then_by_reference
    model: int_bank_by_reference
    given:
      - input: ref('int_bank_items')
        format: csv
        rows: |
          id,channel,in_book,date,amount,entry,description,is_later
          1,VCB,true,2026-07-01,-100,UNC-1,,false
          2,VCB,true,2026-07-01,-100,UNC-2,,false
          3,VCB,true,2026-07-01,-100,UNC-3,,false
          4,VCB,false,2026-07-02,-100,,paid (unc-2),false
          5,VCB,false,2026-07-02,-100,,paid UNC-1,false
      - {input: "ref('int_bank_lone_pairs')", rows: []}
      - input: ref('int_bank_saved')
        rows:
          - {match: M1, id: 3, in_book: true}
          - {match: M1, id: 5, in_book: false}
    expect:
      format: csv
      rows: |
        id,method
        1,
        2,by_reference
        3,by_hand
        4,by_reference
        5,by_hand

  - name: a_line_that_is_missing_mid_month_does_not_slide_to_the_end
    model: int_bank_by_amount
    overrides:
      macros: {period_end: date '2026-07-31'}
    given:
      - {input: "ref('int_bank_items')", rows: []}
      - {input: "ref('int_bank_recent')", rows: []}
      - {input: "ref('stg_parties')", rows: []}
      - input: ref('int_bank_by_reference')
        format: sql
        rows: |
          select
              *, 'VCB' as channel, 5 as window_days, false as is_later, false as is_opening, null as covered,
              null as entry_no, null as entry, null as reference, null as document, null as description,
              null as method, null::integer[] as bank_ids, null::date as bank_date, null::numeric as bank_amount
          from (values
              (1, true, date '2026-07-01', -100),
              (2, false, date '2026-07-02', -100),
              (3, true, date '2026-07-15', -100),
              (4, true, date '2026-07-29', -100),
              (5, false, date '2026-07-30', -100)
          ) as items (id, in_book, date, amount)
    expect:
      format: csv
      rows: |
        id,method,bank_date
        1,by_amount,2026-07-02
        2,by_amount,
        3,,
        4,by_amount,2026-07-30
        5,by_amount,

  - name: several_lines_pair_with_one_but_never_with_several
    model: int_bank_by_group
    given:
      - input: ref('int_bank_by_fee')
        format: sql
        rows: |
          select
              *, 'VCB' as channel, 5 as window_days, false as is_later, false as is_opening, null as covered,
              null as document, null as description,
              null as method, null::integer[] as bank_ids, null::date as bank_date, null::numeric as bank_amount
          from (values
              (1, true, date '2026-07-01', -100, 1, 'UNC-1', null),
              (2, true, date '2026-07-01', -7, 1, 'UNC-1', null),
              (3, false, date '2026-07-01', -107, null, null, null),
              (4, true, date '2026-07-10', -200, 2, 'UNC-2', null),
              (5, true, date '2026-07-10', -300, 3, 'UNC-3', null),
              (6, false, date '2026-07-10', -210, null, null, null),
              (7, false, date '2026-07-10', -290, null, null, null),
              (8, true, date '2026-07-20', -45, 4, 'UNC-4', null),
              (9, false, date '2026-07-20', -54, null, null, 'UNC-4')
          ) as items (id, in_book, date, amount, entry_no, entry, reference)
    expect:
      format: csv
      rows: |
        id,method,bank_amount
        1,by_voucher,-107
        2,by_voucher,-107
        3,by_voucher,
        4,,
        5,,
        6,,
        7,,
        8,,
        9,,

  - name: without_tables_the_oldest_debts_are_taken_as_paid
    model: int_journal_debts
    given:
      - input: ref('int_debt_sides')
        rows:
          - {side: payable, role: ap_control, direction: -1, has_tables: false}
          - {side: receivable, role: ar_control, direction: 1, has_tables: false}
      - input: ref('int_debt_vouchers')
        format: csv
        rows: |
          entry_no,entry,date,class,party,amount,is_opening
          1,OLD,2026-05-01,ap_control,LOTUS,100,false
          2,NEW,2026-06-01,ap_control,LOTUS,200,false
          3,PAID,2026-07-01,ap_control,LOTUS,-150,false
          4,DEPOSIT,2026-07-02,ar_control,LOTUS,-70,false
      - input: ref('int_debt_months')
        format: csv
        rows: |
          date,class,party,amount,lowest,raised,times_raised,has_opening
          2026-05-01,ap_control,LOTUS,100,100,100,1,false
          2026-06-01,ap_control,LOTUS,200,200,200,1,false
          2026-07-01,ap_control,LOTUS,-150,-150,0,0,false
          2026-07-01,ar_control,LOTUS,-70,-70,0,0,false
      - {input: "ref('int_reported_debts')", rows: []}
      - {input: "ref('int_reported_invoices')", rows: []}
      - {input: "ref('int_opening_claims')", rows: []}
    expect:
      format: csv
      rows: |
        side,document,amount,is_advance,stands_for
        payable,LOTUS,0,false,1
        payable,NEW,150,false,1
        receivable,LOTUS,-70,true,1
