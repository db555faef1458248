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
