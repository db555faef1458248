unit_tests:
  - name: the_tie_names_what_differs_and_pairs_what_cites_nothing
    model: ap_control
    overrides:
      macros: {entry_signature: "null::numeric"}
    given:
      - input: ref('int_control_records')
        format: csv
        rows: |
          side,document,party,date,amount,lowest,highest,is_optional
          payable,AGREES,LOTUS,2026-07-01,100,100,100,false
          payable,MIS-KEYED,LOTUS,2026-07-02,200,200,200,false
          payable,UNCITED,LOTUS,2026-07-03,300,300,300,false
          payable,UNPOSTED,LOTUS,2026-07-04,400,400,400,false
          payable,ELSEWHERE,LOTUS,2026-07-05,500,500,500,false
          payable,ROUNDED,LOTUS,2026-07-06,600,599,601,false
          receivable,A-SALE,LOTUS,2026-07-07,700,700,700,false
      - input: ref('int_control_lines')
        format: csv
        rows: |
          side,entry_no,entry,date,party,document,amount,is_opening
          payable,1,V1,2026-07-01,LOTUS,AGREES,100,false
          payable,2,V2,2026-07-02,LOTUS,MIS-KEYED,220,false
          payable,3,V3,2026-07-03,LOTUS,,300,false
          payable,6,V6,2026-07-06,LOTUS,ROUNDED,601,false
          payable,8,V8,2026-07-08,LOTUS,,800,false
      - input: ref('int_unsettled_postings')
        format: csv
        rows: |
          entry_no,entry,date,account,document,amount,is_opening
          5,V5,2026-07-05,152,ELSEWHERE,500,false
          5,V5,2026-07-05,338,ELSEWHERE,-500,false
      - input: ref('stg_accounts')
        rows: [{code: "331", role: ap_control}]
      - input: ref('int_book_start')
        format: sql
        rows: select date '2026-07-01' as carried_before
    expect:
      format: csv
      rows: |
        ref,difference,cause,other_account
        AGREES,0,amount_differs,
        MIS-KEYED,20,amount_differs,
        UNCITED,0,,
        V3,0,,
        UNPOSTED,-400,not_posted,
        ELSEWHERE,-500,posted_elsewhere,338
        ROUNDED,0,amount_differs,
        V8,800,not_in_records,

  - name: the_tie_of_a_journal_that_cites_nothing_is_per_party
    model: ap_control
    overrides:
      macros: {entry_signature: "null::numeric"}
    given:
      - input: ref('int_control_records')
        format: csv
        rows: |
          side,document,party,date,amount,lowest,highest,is_optional
          payable,B1,LOTUS,2026-07-01,100,100,100,false
          payable,B2,LOTUS,2026-07-02,200,200,200,false
          payable,B3,BAMBOO,2026-07-03,300,300,300,false
          payable,B4,BAMBOO,2026-07-04,400,400,400,false
      - input: ref('int_control_lines')
        format: csv
        rows: |
          side,entry_no,entry,date,party,amount,is_opening
          payable,1,V1,2026-07-31,LOTUS,310,false
          payable,2,V2,2026-07-31,BAMBOO,690,false
      - {input: "ref('int_unsettled_postings')", rows: []}
      - {input: "ref('stg_accounts')", rows: []}
      - input: ref('int_book_start')
        format: sql
        rows: select date '2026-07-01' as carried_before
    expect:
      format: csv
      rows: |
        party,difference,cause
        LOTUS,10,party_differs
        BAMBOO,-10,party_differs
