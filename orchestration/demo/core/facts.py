"""What is fixed about the company, whatever the seed."""

from pathlib import Path

import yaml

_TEXT = Path(__file__).with_name("company.yml").read_bytes()
FACTS = yaml.load(_TEXT, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
