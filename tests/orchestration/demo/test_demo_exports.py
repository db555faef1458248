from agents.intake.book import read_book
from agents.intake.source import ReadOptions
from agents.intake.source.files import find_files
from orchestration.demo import simulate
from orchestration.demo.core.timeline import JULY
from orchestration.demo.exports import exports_of


def test_every_export_of_one_month_is_read_and_agrees_with_its_twin(tmp_path):
    exports = exports_of(simulate(seed=2), JULY)
    exports.write(tmp_path)
    files = read_book(find_files([tmp_path]), ReadOptions()).files
    assert {one.file for one in files} == set(exports.names)
    assert not [one for one in files if one.problem or not one.report]
    assert min(one.from_date for one in files) == JULY
    totals = {one.report: one.total for one in files}
    assert totals["journal"] == totals["trial_balance"]
    assert totals["stock_summary"] == totals["stock_ledger"] == totals["stock_count"]
    for side in ("receivables", "payables"):
        assert totals[f"{side}_summary"] == totals[f"{side}_detail"]
