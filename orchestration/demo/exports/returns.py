"""July's filed returns, 01/GTGT and 05/KK-TNCN, as the tax office's program saves them."""

from collections.abc import Mapping, Sequence
from xml.etree import ElementTree

from orchestration.demo.core import accounts as gl
from orchestration.demo.core.book import dong
from orchestration.demo.core.timeline import JULY
from orchestration.demo.exports.source import LAST_DAY, OWN_TAX_CODE, Source, total
from orchestration.demo.exports.vat import Taxed
from orchestration.demo.people.payslip import exempt


def vat(source: Source, bought: Sequence[Taxed], sold: Sequence[Taxed]) -> str:
    def boxes(rows: Sequence[Taxed], net: str, tax: str) -> dict[str, int]:
        return {net: sum(one.net for one in rows), tax: sum(one.vat for one in rows)}

    def at(*rates: int | None) -> list[Taxed]:
        return [one for one in sold if one.rate in rates]

    brought, claimed = source.balances(JULY)[gl.INPUT_VAT], sum(one.vat for one in bought)
    arising = sum(one.vat for one in sold) - claimed
    due, carried = max(arising - brought, 0), max(brought - arising, 0)
    figures = {
        "ct22": brought,
        "GiaTriVaThueGTGTHHDVMuaVao": boxes(bought, "ct23", "ct24"),
        "HangHoaDichVuNhapKhau": boxes([one for one in bought if one.is_import], "ct23a", "ct24a"),
        "ct25": claimed,
        "ct26": sum(one.net for one in at(None)),
        "HHDVBRaChiuThueGTGT": boxes(at(0, 5, 8, 10), "ct27", "ct28"),
        "ct29": sum(one.net for one in at(0)),
        "HHDVBRaChiuTSuat5": boxes(at(5), "ct30", "ct31"),
        "HHDVBRaChiuTSuat10": boxes(at(8, 10), "ct32", "ct33"),
        "ct32a": 0,
        "TongDThuVaThueGTGTHHDVBRa": boxes(sold, "ct34", "ct35"),
        "ct36": arising,
        **{"ct37": 0, "ct38": 0, "ct39a": 0, "ct40a": due, "ct40b": 0, "ct40": due},
        **{"ct41": carried, "ct42": 0, "ct43": carried},
    }
    return _filed(source, 842, "TỜ KHAI THUẾ GIÁ TRỊ GIA TĂNG (Mẫu số 01/GTGT)", figures)


def income_tax(source: Source) -> str:
    """The tax on dividends belongs on another form."""
    slips = source.rows("payslips")
    incomes = [
        (
            dong(slip, "gross") - exempt(JULY, dong(slip, "overtime"), dong(slip, "meal")),
            slip["pit"],
        )
        for slip in slips
    ]
    taxable, withheld = sum(income for income, _ in incomes), total(slips, "pit")
    taxed = [income for income, tax in incomes if tax]
    figures = {
        **{"ct16": len(slips), "ct18": len(taxed), "ct21": taxable, "ct22": taxable},
        **{"ct26": sum(taxed), "ct27": sum(taxed), "ct29": withheld, "ct30": withheld, "ct31": 0},
    }
    name = "TỜ KHAI KHẤU TRỪ THUẾ THU NHẬP CÁ NHÂN (Mẫu số 05/KK-TNCN)"
    return _filed(source, 864, name, figures)


def _filed(source: Source, form: int, name: str, figures: Mapping[str, object]) -> str:
    period = {
        "kieuKy": "M",
        "kyKKhai": f"{JULY:%m/%Y}",
        "kyKKhaiTuNgay": f"{JULY:%d/%m/%Y}",
        "kyKKhaiDenNgay": f"{LAST_DAY:%d/%m/%Y}",
    }
    about = {"maTKhai": form, "tenTKhai": name, "loaiTKhai": "C", "soLan": 0, "KyKKhaiThue": period}
    general = {"TKhaiThue": about, "NNT": {"mst": OWN_TAX_CODE, "tenNNT": source.company}}
    root = ElementTree.Element("HSoThueDTu", xmlns="http://kekhaithue.gdt.gov.vn/TKhaiThue")
    _fill(
        root, {"HSoKhaiThue": {"TTinChung": {"TTinTKhaiThue": general}, "CTieuTKhaiChinh": figures}}
    )
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, "unicode")


def _fill(parent: ElementTree.Element, content: object) -> None:
    if isinstance(content, Mapping):
        for tag, inner in content.items():
            _fill(ElementTree.SubElement(parent, tag), inner)
    else:
        parent.text = str(content)
