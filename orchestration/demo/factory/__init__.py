"""Production orders, the warehouse, fixed assets, and the monthly costing."""
