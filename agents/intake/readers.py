"""Every kind of file that can be read. A new reader is added here, and nowhere else."""

from agents.intake.balances.reader import BalancesReader
from agents.intake.bank.reader import StatementReader
from agents.intake.chart.reader import ChartReader
from agents.intake.interface import Reader
from agents.intake.invoices.reader import InvoiceReader
from agents.intake.journal.layout import JOURNAL
from agents.intake.journal.ledger.reader import LedgerReader
from agents.intake.journal.reader import JournalReader
from agents.intake.pages import PagesReader
from agents.intake.portal.reader import PortalReader
from agents.intake.reports.reader import ReportsReader
from agents.intake.reports.returns import ReturnsReader
from agents.intake.saft.reader import SaftReader
from agents.intake.settings import SettingsReader
from agents.intake.tables.reader import TablesReader

# The earlier wins a tie, and is prepared first: the user's own settings go before an audit file's,
# and both before the journal settles the currency.
READERS: list[type[Reader]] = [
    SettingsReader,
    ReturnsReader,
    SaftReader,
    ReportsReader,
    PortalReader,
    BalancesReader,
    StatementReader,
    ChartReader,
    JournalReader,
    LedgerReader,
    TablesReader,
    InvoiceReader,
    PagesReader,
]
# The one kind that a book cannot do without, against which the others tell themselves apart.
MAIN_LAYOUT = JOURNAL
