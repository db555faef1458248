"""The columns of reports that other systems print, which become rows of our own tables."""

from agents.intake.exports import chart, portal, statement, trial_balance

# In the order in which a sheet is tried, each with its test of a header that has its columns.
EXPORTS = {one.LAYOUT: one.fits for one in (portal, trial_balance, statement, chart)}
