unit_tests:
  - name: a_bill_takes_the_receipt_that_it_cites_or_else_the_oldest
    description: >-
      B1 cites the second receipt. B2 cites none, so it takes the first and the rest of the second.
      The pieces of a receipt add up to its value, and what no receipt covers is left over.
    model: int_receipt_matches
    overrides:
      macros: {company: "0"}
    given:
      - input: ref('stg_goods_receipts')
        format: csv
        rows: |
          document,item,party,date,quantity,value,is_carried
          R1,CLOTH,LOTUS,2026-07-01,10,1000,false
          R2,CLOTH,LOTUS,2026-07-02,3,100,false
          R3,CLOTH,BAMBOO,2026-07-01,50,5000,false
      - input: ref('int_document_lines')
        format: csv
        rows: |
          source,record_no,document,date,party,item,goods_receipt,quantity,amount,rate,is_stocked,is_carried
          bills,1,B1,2026-07-05,LOTUS,CLOTH,R2,1,40,1,true,false
          bills,2,B2,2026-07-06,LOTUS,CLOTH,,15,1500,1,true,false
      - {input: "ref('int_unsettled_moves')", rows: []}
      - {input: "ref('int_received_items')", rows: [{item: CLOTH}]}
    expect:
      format: csv
      rows: |
        bill,receipt,quantity,value
        B1,R2,1,33
        B2,R1,10,1000
        B2,R2,2,67
        B2,,3,0
  - name: an_issue_costs_the_moving_average_of_its_day
    description: Ten at 100 and ten at 200 average 150. Ten more at 300 then make it 225.
    model: int_issue_averages
    overrides:
      macros:
        costing_policy: "'moving_average'"
        cost_rounding: "1"
        rule_at_period_end: "2"
        company: "0"
        first_day_of_book: date '2026-07-01'
    given:
      - input: ref('int_stock_spans')
        format: csv
        rows: |
          item,document,span,date,record_no,row_count,quantity,value,is_costed
          CLOTH,IN-1,2026-07-01,2026-07-01,1,1,10,1000,false
          CLOTH,IN-2,2026-07-02,2026-07-02,2,1,10,2000,false
          CLOTH,RIGHT,2026-07-03,2026-07-03,3,1,-10,-1500,true
          CLOTH,IN-3,2026-07-04,2026-07-04,4,1,10,3000,false
          CLOTH,AT-OLD-AVERAGE,2026-07-05,2026-07-05,5,1,-4,-600,true
          THREAD,NO-STOCK,2026-07-05,2026-07-05,6,1,-1,-50,true
      - input: ref('int_span_totals')
        format: csv
        rows: |
          item,date,quantity,value,quantity_in,value_in,issues
          CLOTH,2026-07-01,10,1000,10,1000,0
          CLOTH,2026-07-02,10,2000,10,2000,0
          CLOTH,2026-07-03,-10,-1500,0,0,1
          CLOTH,2026-07-04,10,3000,10,3000,0
          CLOTH,2026-07-05,-4,-600,0,0,1
          THREAD,2026-07-05,-1,-50,0,0,1
    expect:
      format: csv
      rows: |
        document,expected,difference,doubt
        RIGHT,1500,0,
        AT-OLD-AVERAGE,900,-300,
        NO-STOCK,,,no_stock
