"""Builds e-invoices: Vietnamese, UBL, signed, zipped, or inside a PDF."""

import hashlib
import io
import zipfile
from base64 import b64encode

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from pypdf import PdfWriter

SELLER = "0100000010"
KEY = rsa.generate_private_key(65537, 2048)
DSIG = "http://www.w3.org/2000/09/xmldsig#"


def tags(**values):
    return "".join(f"<{tag}>{text}</{tag}>" for tag, text in values.items() if text is not None)


def line(amount, kind=1, rate="10%", name="Vải mẫu", **more):
    return tags(HHDVu=tags(TChat=kind, THHDVu=name, ThTien=amount, TSuat=rate, **more))


def totals(net, vat, total, **more):
    return tags(TgTCThue=net, TgTThue=vat, TgTTTBSo=total, **more)


GOODS, TOTALS = line(1000, SLuong=4, DGia=250), totals(1000, 100, 1100)


def hdon(lines=GOODS, sums=TOTALS, code="00AB", **header):
    header = {"KHMSHDon": 1, "KHHDon": "C26TAA", "SHDon": 7, "NLap": "2026-07-15"} | header
    seller = tags(Ten="Công ty Vải Ví Dụ", MST=SELLER)
    body = tags(NBan=seller, NMua=tags(Ten="Công ty May Ví Dụ"), DSHHDVu=lines, TToan=sums)
    data = tags(TTChung=tags(**{"DVTTe": "VND"} | header), NDHDon=body)
    return f'<HDon><DLHDon Id="data">{data}</DLHDon>{tags(MCCQT=code)}</HDon>'


def related(nature):
    return tags(TCHDon=nature, KHHDCLQuan="C26TAA", SHDCLQuan=3)


def signed(xml):
    """With RSA-SHA1, as providers sign. Our own XML is already in canonical form."""
    data = xml[xml.index("<DLHDon") : xml.index("</DLHDon>") + len("</DLHDon>")]
    digest = b64encode(hashlib.new("sha1", data.encode()).digest()).decode()
    info = (
        f'<SignedInfo xmlns="{DSIG}"><SignatureMethod Algorithm="{DSIG}rsa-sha1">'
        f'</SignatureMethod><Reference URI="#data"><DigestMethod Algorithm="{DSIG}sha1">'
        f"</DigestMethod>{tags(DigestValue=digest)}</Reference></SignedInfo>"
    )
    value = b64encode(KEY.sign(info.encode(), padding.PKCS1v15(), hashes.SHA1())).decode()
    modulus = b64encode(KEY.public_key().public_numbers().n.to_bytes(256)).decode()
    key = tags(KeyValue=tags(RSAKeyValue=tags(Modulus=modulus, Exponent="AQAB")))
    rest = tags(SignatureValue=value, KeyInfo=key)
    signature = f'<Signature xmlns="{DSIG}">{info}{rest}</Signature>'
    return xml.replace("</HDon>", tags(DSCKS=tags(NBan=signature)) + "</HDon>")


def ubl(root="Invoice", code=380, sign="", qty=1, price=100, base=1, more=""):
    party = tags(PartyName=tags(Name="Example BV"), PartyTaxScheme=tags(CompanyID="NL0001B01"))
    net, vat, total = (f"{sign}{amount}" for amount in ("100.00", "21.00", "121.00"))
    rate = tags(TaxableAmount=net, TaxAmount=vat, TaxCategory=tags(Percent=21))
    quantity = "InvoicedQuantity" if root == "Invoice" else "CreditedQuantity"
    priced = tags(PriceAmount=price, BaseQuantity=base)
    body = tags(
        ID="E-1",
        IssueDate="2026-07-15",
        DocumentCurrencyCode="EUR",
        AccountingSupplierParty=tags(Party=party),
        TaxTotal=tags(TaxAmount=vat, TaxSubtotal=rate),
        LegalMonetaryTotal=tags(TaxExclusiveAmount=net, TaxInclusiveAmount=total),
        **{
            f"{root}TypeCode": code,
            f"{root}Line": tags(**{quantity: qty}, LineExtensionAmount=net, Price=priced),
        },
    )
    namespace = f"urn:oasis:names:specification:ubl:schema:xsd:{root}-2"
    return f'<{root} xmlns="{namespace}">{more}{body}</{root}>'


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def pdf(**attachments):
    writer, saved = PdfWriter(), io.BytesIO()
    writer.add_blank_page(100, 100)
    for name, xml in attachments.items():
        writer.add_attachment(f"{name}.xml", xml.encode())
    writer.write(saved)
    return saved.getvalue()
