# Where each field stands in each format. Alternatives are separated by spaces, the best first. A
# key that holds fields is the path that leads to all of them.

# Later paths are those of early drafts.
hdon:
  head:
    TTChung:
      doc_no: SHDon
      doc_date: NLap TDLap
      invoice_form: KHMSHDon
      invoice_serial: KHHDon
      currency: DVTTe
      exchange_rate: TGia
      payment_method: HTTToan
      TTHDLQuan:
        original_no: SHDCLQuan SHDGoc
        original_serial: KHHDCLQuan KHHDGoc
        original_date: NLHDCLQuan
        reason: LDDCTThe GChu LDo
    NDHDon:
      supplier_name: NBan/Ten
      supplier_tax_code: NBan/MST
      buyer_name: NMua/Ten NMua/HVTNMHang
      buyer_tax_code: NMua/MST
      TToan:
        amount_pretax: TgTCThue
        vat_amount: TgTThue
        discount: TTCKTMai
        total_amount: TgTTTBSo
        amount_in_words: TgTTTBChu
  line:
    item_code: MHHDVu
    description: THHDVu Ten
    unit: DVTinh
    qty: SLuong
    unit_price: DGia
    discount: STCKhau
    amount: ThTien
  rate:
    amount_pretax: ThTien
    vat_amount: TThue
  fee:
    description: TLPhi
    amount: TPhi

ubl:
  head:
    doc_no: ID
    doc_date: IssueDate
    due_date: DueDate PaymentMeans/PaymentDueDate
    currency: DocumentCurrencyCode
    po_ref: OrderReference/ID
    original_no: BillingReference/InvoiceDocumentReference/ID
    reason: DiscrepancyResponse/Description
    AccountingSupplierParty/Party:
      supplier_name: PartyLegalEntity/RegistrationName PartyName/Name
      supplier_tax_code: PartyTaxScheme/CompanyID
    AccountingCustomerParty/Party:
      buyer_name: PartyLegalEntity/RegistrationName PartyName/Name
      buyer_tax_code: PartyTaxScheme/CompanyID
    LegalMonetaryTotal RequestedMonetaryTotal:
      amount_pretax: TaxExclusiveAmount
      discount: AllowanceTotalAmount
      fees: ChargeTotalAmount
      total_amount: TaxInclusiveAmount
      prepaid_amount: PrepaidAmount
      amount_due: PayableAmount
  rate:
    vat_rate: TaxCategory/Percent Percent
    amount_pretax: TaxableAmount
    vat_amount: TaxAmount
  line:
    item_code: Item/SellersItemIdentification/ID Item/BuyersItemIdentification/ID
    description: Item/Name Item/Description
    unit_price: Price/PriceAmount
    amount: LineExtensionAmount
    vat_rate: Item/ClassifiedTaxCategory/Percent TaxTotal/TaxSubtotal/TaxCategory/Percent
  # The last three are inside a line.
  parts:
    type_code: InvoiceTypeCode CreditNoteTypeCode
    tax_totals: TaxTotal/TaxAmount
    breakdown: TaxTotal/TaxSubtotal
    lines: InvoiceLine CreditNoteLine DebitNoteLine
    quantity: InvoicedQuantity CreditedQuantity DebitedQuantity
    base_quantity: Price/BaseQuantity
    allowances: AllowanceCharge

cii:
  head:
    $document:
      doc_no: ID
      doc_date: IssueDateTime/DateTimeString
    $trade/${header}Agreement:
      supplier_name: SellerTradeParty/Name
      supplier_tax_code: SellerTradeParty/SpecifiedTaxRegistration/ID
      buyer_name: BuyerTradeParty/Name
      buyer_tax_code: BuyerTradeParty/SpecifiedTaxRegistration/ID
      BuyerOrderReferencedDocument:
        po_ref: IssuerAssignedID ID
    $trade/${header}Settlement:
      currency: InvoiceCurrencyCode
      due_date: SpecifiedTradePaymentTerms/DueDateDateTime/DateTimeString
      original_no: InvoiceReferencedDocument/IssuerAssignedID
      $totals:
        amount_pretax: TaxBasisTotalAmount
        discount: AllowanceTotalAmount
        fees: ChargeTotalAmount
        total_amount: GrandTotalAmount
        prepaid_amount: TotalPrepaidAmount
        amount_due: DuePayableAmount
  rate:
    vat_rate: RateApplicablePercent ApplicablePercent
    amount_pretax: BasisAmount
    vat_amount: CalculatedAmount
  line:
    item_code: SpecifiedTradeProduct/SellerAssignedID
    description: SpecifiedTradeProduct/Name
    unit_price: ${line}Agreement/NetPriceProductTradePrice/ChargeAmount
    ${line}Settlement:
      amount: $line_totals/LineTotalAmount
      ApplicableTradeTax:
        vat_rate: RateApplicablePercent ApplicablePercent
  parts:
    type_code: $document/TypeCode
    tax_totals: $trade/${header}Settlement/$totals/TaxTotalAmount
    breakdown: $trade/${header}Settlement/ApplicableTradeTax
    lines: $trade/IncludedSupplyChainTradeLineItem
    quantity: ${line}Delivery/BilledQuantity
    base_quantity: ${line}Agreement/NetPriceProductTradePrice/BasisQuantity
    allowances: ${line}Settlement/SpecifiedTradeAllowanceCharge

# By root element. ZUGFeRD 1 is an older CII, with the same leaves under other branches.
cii_branches:
  CrossIndustryInvoice:
    document: ExchangedDocument
    trade: SupplyChainTradeTransaction
    header: ApplicableHeaderTrade
    line: SpecifiedLineTrade
    totals: SpecifiedTradeSettlementHeaderMonetarySummation
    line_totals: SpecifiedTradeSettlementLineMonetarySummation
  CrossIndustryDocument:
    document: HeaderExchangedDocument
    trade: SpecifiedSupplyChainTradeTransaction
    header: ApplicableSupplyChainTrade
    line: SpecifiedSupplyChainTrade
    totals: SpecifiedTradeSettlementMonetarySummation
    line_totals: SpecifiedTradeSettlementMonetarySummation
