import json
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from lxml import etree
from signxml import XMLSigner

from agents.documents.registry import load_registry
from agents.intake.invoices.finding import read_invoices
from agents.intake.source import SourceFile
from agents.intake.source.errors import UnreadableError
from agents.soundness.verifying import verify
from tests.support.einvoices import (
    GOODS,
    KEY,
    SELLER,
    TOTALS,
    hdon,
    line,
    pdf,
    related,
    signed,
    tags,
    totals,
    ubl,
    zipped,
)


@pytest.fixture
def read(tmp_path):
    def read(data, own_tax_code=None):
        path = tmp_path / "upload"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_invoices(SourceFile(path, ""), own_tax_code)

    return read


def faults(reading):
    """As the Clerk finds them, once the reading is held to its type."""
    doc_type = load_registry()[reading.doc_type]
    fields, lines, misfits = doc_type.conform(reading.fields, reading.lines)
    held = reading.model_copy(update={"fields": fields, "lines": lines})
    return {flag.code for flag in (*reading.flags, *verify(held, doc_type))} | set(misfits)


def money(reading):
    return [reading.fields.get(name) for name in ("amount_pretax", "vat_amount", "total_amount")]


@pytest.mark.parametrize(
    "name",
    [
        "invoices/ubl_en16931_example1.xml",
        "invoices/peppol_credit_note.xml",
        "invoices/cii_en16931_example2.xml",
        "invoices/facturx_en16931.pdf",
        "invoices/pdf_odoo_demo_usd.pdf",
        "vietnam/bkav_6lines_vat10.xml",
    ],
)
def test_samples_give_their_values_and_no_false_flag(samples, name):
    listed = json.loads((samples / "expected.json").read_text())
    expected = listed[name]
    (reading,) = read_invoices(SourceFile(samples / name, ""))
    assert money(reading) == [Decimal(expected[key]) for key in ("net", "vat", "total")]
    names = {
        "invoice_number": "doc_no",
        "date": "doc_date",
        "currency": "currency",
        "supplier": "supplier_name",
        "serial": "invoice_serial",
        "supplier_tax_code": "supplier_tax_code",
    }
    for key in names.keys() & expected.keys():
        assert str(reading.fields[names[key]]) == expected[key]
    if "payable" in expected:
        assert reading.fields["amount_due"] == Decimal(expected["payable"])
        assert len(reading.lines) == expected["line_count"]
    is_credit = expected.get("effect_on_payables", "").startswith("-")
    assert (reading.doc_type == "supplier_credit_note") == is_credit
    assert all(reading.sources[name] for name in reading.fields)
    assert faults(reading) == set()


def test_a_real_signature_breaks_and_the_placeholder_is_refused(samples, read):
    issued = (samples / "vietnam/bkav_6lines_vat10.xml").read_bytes()
    assert faults(read(issued.replace(b"SNA030", b"SNA031"))[0]) == {"signature_broken"}
    assert faults(read(issued.replace(b">000E3F", b">000E3E"))[0]) == {"signature_broken"}
    with pytest.raises(UnreadableError, match="a template, not an issued invoice"):
        read((samples / "vietnam/tvan_tdiep_placeholder.xml").read_bytes())


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"date,amount\n2026-07-01,5\n",
        b"\x89PNG\r\n\x1a\n\0\0",
        b"OFXHEADER:100\n<OFX><STMTRS><CURDEF>USD",
        b'<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><Stmt/></Document>',
        b'<AuditFile xmlns="urn:StandardAuditFile-Tax"><Invoice><ID>1</ID></Invoice></AuditFile>',
        b"%PDF-1.7 cut short",
        b"PK\3\4 cut short",
        pdf(),
        pdf(notes="<notes/>"),
        zipped({"[Content_Types].xml": "<Types/>", "item.xml": hdon()}),
    ],
    ids=lambda data: repr(data[:10]),
)
def test_other_files_are_declined(read, data):
    assert read(data) is None


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        (hdon()[:-20], "not well-formed"),
        ('<!DOCTYPE HDon [<!ENTITY n "8">]>' + hdon(SHDon="&n;"), "declares XML entities"),
        ("<TDiep><DLieu><TBao/></DLieu></TDiep>", "holds no invoice"),
        (hdon().replace("</HDon>", "<DLHDon/></HDon>"), "2 DLHDon"),
    ],
    ids=["cut", "entity", "notice", "twice"],
)
def test_a_broken_invoice_is_refused_with_its_cause(read, xml, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(xml)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_vietnamese_invoice_with_the_place_of_each_value(read, encoding):
    order = tags(TTin=tags(TTruong="Số đơn hàng", DLieu="PO-9; PO-9"))
    (reading,) = read(signed(hdon(TTKhac=order)).encode(encoding))
    assert (reading.doc_type, reading.backend) == ("supplier_vat_invoice", "structured")
    assert money(reading) == [1000, 100, 1100]
    assert (reading.fields["doc_date"], reading.fields["po_ref"]) == (date(2026, 7, 15), "PO-9")
    assert reading.sources["lines.0.amount"] == "HDon/DLHDon/NDHDon/DSHHDVu/HHDVu/ThTien"
    assert faults(reading) == set()


def test_envelopes_and_zips_give_each_invoice_with_its_own_verdict(read):
    invoices = signed(hdon(SHDon=1)) + signed(hdon(SHDon=2)).replace("Vải mẫu", "Lụa") + hdon()
    envelope = f'<TDiep xmlns:xsi="urn:x">{tags(TTChung=tags(SLuong=3), DLieu=invoices)}</TDiep>'
    for data in (envelope, zipped({"a/HĐ.XML": envelope, "view.pdf": pdf(), "view.html": "<p>"})):
        readings = read(data)
        assert [one.fields["doc_no"] for one in readings] == ["1", "2", "7"]
        assert list(map(faults, readings)) == [set(), {"signature_broken"}, {"unsigned"}]
    assert readings[1].sources["doc_no"] == "a/HĐ.XML:TDiep/DLieu/HDon[2]/DLHDon/TTChung/SHDon"


def test_the_signature_must_cover_the_data_that_was_read(read):
    issued = signed(hdon())
    original = issued[len("<HDon>") : issued.index("<MCCQT>")]
    for new_id in ("data", "other"):
        edited = original.replace("Vải mẫu", "Lụa").replace('"data"', f'"{new_id}"')
        moved = issued.replace(original, edited + tags(Kept=original))
        assert faults(read(moved)[0]) == {"signature_broken"}
    (commented,) = read(issued.replace(">1100<", ">11<!-- not signed -->00<"))
    assert (commented.fields["total_amount"], faults(commented)) == (1100, set())
    wrong_key = issued.replace("AQAB", "AQAD")
    assert faults(read(wrong_key)[0]) == {"signature_broken"}


@pytest.mark.parametrize("uri", [None, "#data"])
def test_another_signers_signature_holds_until_the_text_changes(read, uri):
    signer = XMLSigner(c14n_algorithm="http://www.w3.org/2001/10/xml-exc-c14n#")
    root = signer.sign(etree.fromstring(hdon()), key=KEY, reference_uri=uri)
    xml = etree.tostring(root, encoding="unicode")
    assert faults(read(xml)[0]) == set()
    assert faults(read(xml.replace("Vải mẫu", "Lụa"))[0]) == {"signature_broken"}


def test_a_signature_without_a_usable_key_is_not_passed(read):
    key = ec.generate_private_key(ec.SECP256R1())
    root = XMLSigner(signature_algorithm="ecdsa-sha256").sign(etree.fromstring(hdon()), key=key)
    (flag,) = read(etree.tostring(root))[0].flags
    assert flag.code == "signature_broken"
    assert "cannot be checked" in flag.message


def certified(xml, key, **options):
    """Signed with a certificate that has long expired, and that no authority issued."""
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Seller")])
    dates = datetime(2020, 1, 1, tzinfo=UTC), datetime(2021, 1, 1, tzinfo=UTC)
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, *dates).sign(
        key, hashes.SHA256()
    )
    root = XMLSigner(**options).sign(
        etree.fromstring(xml), key=key, cert=[certificate], reference_uri="#data"
    )
    return etree.tostring(root, encoding="unicode")


def test_an_old_certificate_holds_inside_an_envelope_that_adds_a_namespace(read):
    key = ec.generate_private_key(ec.SECP256R1())
    issued = certified(hdon(), key, signature_algorithm="ecdsa-sha256")
    xml = f'<TDiep xmlns:x="urn:x"><DLieu>{issued}</DLieu></TDiep>'
    assert faults(read(xml)[0]) == set()
    assert faults(read(xml.replace("Vải mẫu", "Lụa"))[0]) == {"signature_broken"}


def test_each_of_two_signatures_side_by_side_must_hold(read):
    issued = signed(hdon())
    signature = issued[issued.index("<Signature ") : issued.index("</NBan></DSCKS>")]
    assert faults(read(issued.replace(signature, signature * 2))[0]) == set()
    spoiled = signature + signature.replace("AQAB", "AQAD")
    assert faults(read(issued.replace(signature, spoiled))[0]) == {"signature_broken"}


def test_a_kept_original_does_not_vouch_for_an_edited_copy_with_its_id(read):
    issued = signed(hdon().replace('Id="data"', 'xmlns:x="urn:x" x:Id="data"'))
    original = issued[len("<HDon>") : issued.index("<MCCQT>")]
    edited = original.replace("Vải mẫu", "Lụa").replace("x:Id", "id")
    moved = issued.replace(original, edited + tags(Kept=original))
    assert faults(read(moved)[0]) == {"signature_broken"}


FEE = tags(LPhi=tags(TLPhi="Phí sân bay", TPhi=50))
NOTE, REBATE = line(None, 4, ""), {"kind": 3, "name": "Chiết khấu"}
SHAPES = {
    "discount line": (GOODS + line(200, **REBATE) + NOTE, totals(800, 80, 880), [1000, -200], 800),
    "negative discount": (GOODS + line(-200, **REBATE), totals(800, 80, 880), [1000, -200], 800),
    "net before discount": (GOODS, totals(1000, 80, 880, TTCKTMai=200), [1000], 800),
    "line discount": (line(900, SLuong=4, DGia=250, TLCKhau=10), totals(900, 90, 990), [900], 900),
    "gross line": (line(1000, STCKhau=100), totals(900, 90, 990, TTCKTMai=100), [1000], 900),
    "gift": (GOODS + line(300, 2, SLuong=1, DGia=300), TOTALS, [1000, 0], 1000),
    "fee": (GOODS, totals(1000, 100, 1150, DSLPhi=FEE), [1000], 1050),
    "lump sum": (line(1000, SLuong=0, DGia=0), TOTALS, [1000], 1000),
    "nine decimals": (line("1000.000000000", SLuong=3, DGia="333.333"), TOTALS, [1000], 1000),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_providers_ways_of_writing_lines_all_tie(read, shape):
    lines, sums, amounts, net = SHAPES[shape]
    (reading,) = read(signed(hdon(lines, sums)))
    assert [one["amount"] for one in reading.lines] == amounts
    assert (reading.fields["amount_pretax"], faults(reading)) == (net, set())


@pytest.mark.parametrize(
    ("printed", "rate", "found"),
    [
        *((text, None, set()) for text in ("KCT", "KKKNT", "KHAC", "CTTC", "KTPVDC", "KTGTT")),
        ("0%", 0, set()),
        ("8", 8, set()),
        ("10.00 %", 10, set()),
        ("KHAC:03.50%", Decimal("3.5"), set()),
        ("7%", 7, {"unknown_vat_rate"}),
        ("ten", None, {"illegible"}),
    ],
)
def test_every_spelling_of_a_rate(read, printed, rate, found):
    vat = 10 * (rate or 0)
    rates = tags(LTSuat=tags(TSuat=printed, ThTien=1000, TThue=vat))
    rates += tags(LTSuat=tags(TSuat="5%", ThTien=0, TThue=0))
    sums = totals(1000, vat, 1000 + vat, THTTLTSuat=rates)
    (reading,) = read(signed(hdon(line(1000, rate=printed), sums)))
    assert [row.get("vat_rate") for row in reading.fields["vat_breakdown"]] == [rate]
    assert (reading.fields.get("vat_rate"), faults(reading)) == (rate, found)


def test_form_two_has_no_vat_and_our_own_invoice_is_a_sale(read):
    lines = line(900, rate=None, SLuong=4, DGia=250, STCKhau=100)
    xml = signed(hdon(lines, tags(TgTTTBSo=900), KHMSHDon=2))
    (bought,), (sold,) = read(xml), read(xml, SELLER)
    assert (bought.doc_type, money(bought)) == ("supplier_sales_invoice", [None, None, 900])
    assert (sold.doc_type, money(sold)) == ("sales_vat_invoice", [900, 0, 900])
    assert faults(bought) == faults(sold) == set()
    assert read(xml, f"{SELLER}-001")[0].doc_type == "supplier_sales_invoice"


def test_foreign_currency_keeps_its_rate(read):
    sums = totals("10.50", "1.05", "11.55", TgTTTBChu="Mười một đô la Mỹ và năm mươi lăm xu")
    (reading,) = read(signed(hdon(line("10.50"), sums, DVTTe="USD", TGia="26100.00")))
    assert (reading.fields["currency"], reading.fields["exchange_rate"]) == ("USD", 26100)
    assert faults(reading) == set()


LOWER = line(-1000, SLuong=4, DGia=-250), totals(-1000, -100, -1100)


@pytest.mark.parametrize(
    ("nature", "content", "doc_type", "found"),
    [
        (1, (GOODS, TOTALS), "supplier_vat_invoice", set()),
        (2, (GOODS, TOTALS), "supplier_debit_note", set()),
        (2, LOWER, "supplier_credit_note", set()),
        (5, LOWER, "supplier_credit_note", set()),
        (2, (line(1000, **REBATE), TOTALS), "supplier_credit_note", set()),
        (2, (line(1000, **REBATE), LOWER[1]), "supplier_credit_note", set()),
        (2, (line(1000, name="Điều chỉnh giảm"), TOTALS), "supplier_credit_note", {"unsure_type"}),
    ],
)
def test_corrections_name_their_original_with_positive_amounts(
    read, nature, content, doc_type, found
):
    (reading,) = read(signed(hdon(*content, TTHDLQuan=related(nature))))
    assert (reading.doc_type, money(reading), faults(reading)) == (
        doc_type,
        [1000, 100, 1100],
        found,
    )
    assert (reading.fields["original_no"], reading.fields["original_serial"]) == ("3", "C26TAA")
    assert reading.fields.get("replaces", False) == (nature == 1)
    assert all(value > 0 for value in reading.lines[0].values() if isinstance(value, Decimal))


@pytest.mark.parametrize(
    ("changes", "found"),
    [
        ({"code": ""}, {"no_tax_office_code"}),
        ({"code": None, "KHHDon": "K26TAA"}, set()),
        ({"SHDon": 0}, {"not_issued"}),
        ({"NLap": "2026-02-30"}, {"illegible"}),
        ({"sums": totals(1000, 100, "1,100")}, {"illegible"}),
        ({"sums": totals(1000, 100, 1200)}, {"total_mismatch"}),
    ],
)
def test_what_a_person_must_see_is_flagged(read, changes, found):
    assert faults(read(signed(hdon(**changes)))[0]) == found


@pytest.mark.parametrize(("qty", "price"), [(-1, 100), (1, -100)])
def test_a_negative_invoice_is_the_same_credit_note_as_a_positive_one(read, qty, price):
    (negative,) = read(ubl(sign="-", qty=qty, price=price))
    assert (negative.doc_type, money(negative)) == ("supplier_credit_note", [100, 21, 121])
    for (note,) in (read(ubl("CreditNote", 381)), read(ubl(code=381))):
        assert (note.doc_type, note.fields, note.lines) == (
            negative.doc_type,
            negative.fields,
            negative.lines,
        )
    assert faults(negative) == set()


def test_ubl_base_quantity_second_currency_and_own_sale(read):
    in_kroner = '<TaxTotal><TaxAmount currencyID="NOK">240</TaxAmount></TaxTotal>'
    (reading,) = read(ubl(qty=200, price=50, base=100, more=in_kroner), "NL0001B01")
    assert (reading.doc_type, money(reading)) == ("sales_vat_invoice", [100, 21, 121])
    assert (reading.lines[0]["unit_price"], faults(reading)) == (Decimal("0.5"), set())
    assert read(ubl("CreditNote", 381, "-", -1))[0].doc_type == "supplier_debit_note"


def test_cii_inside_a_pdf_is_read_once_even_beside_its_xml(read):
    sums = tags(TaxBasisTotalAmount=100, TaxTotalAmount=20, GrandTotalAmount=120)
    settlement = tags(
        InvoiceCurrencyCode="EUR", SpecifiedTradeSettlementHeaderMonetarySummation=sums
    )
    document = tags(ID="A-1", TypeCode=381, IssueDateTime=tags(DateTimeString=20260715))
    trade = tags(ApplicableHeaderTradeSettlement=settlement)
    xml = tags(
        CrossIndustryInvoice=tags(ExchangedDocument=document, SupplyChainTradeTransaction=trade)
    )
    for data in (pdf(zugferd=xml), zipped({"a.xml": xml, "a.pdf": pdf(zugferd=xml)})):
        (reading,) = read(data)
        assert (reading.doc_type, money(reading)) == ("supplier_credit_note", [100, 20, 120])
        assert reading.fields["doc_date"] == date(2026, 7, 15)


def test_a_line_without_vat_may_be_left_out_of_the_breakdown(read):
    taxed = ubl().replace(
        "<Price>", f"{tags(Item=tags(ClassifiedTaxCategory=tags(Percent=21)))}<Price>"
    )
    xml = taxed.replace("</Invoice>", tags(InvoiceLine=tags(LineExtensionAmount=5)) + "</Invoice>")
    xml = xml.replace("ExclusiveAmount>100", "ExclusiveAmount>105").replace(">121", ">126")
    (reading,) = read(xml)
    assert reading.fields["vat_breakdown"][1] == {"amount_pretax": 5, "vat_amount": 0}
    assert (money(reading), faults(reading)) == ([105, 21, 126], set())
