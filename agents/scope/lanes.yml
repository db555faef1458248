# Whose job each act is. Of several lanes any may answer, and a refusal names the first.
# "nobody" is off topic. The words behind each name are in english.yml and vietnamese.yml.

# A command goes by its verb and the head of its object; "+name" is a mention anywhere in the clause.
# The first line that fits wins. "topic" means that it only reads, and goes as a question does.
commands:
  intake: {entry: bookkeeper auditor, ledger: auditor, else: clerk}
  read: {+into_ledger: bookkeeper, ledger: topic, report: topic, entry: topic, control: topic, closing: topic, else: clerk}
  process: {adjustment: accountant, +into_ledger: bookkeeper, entry: bookkeeper, closing: accountant,
    +approved: bookkeeper, money: human, table: typewriter clerk, else: clerk}
  post: &post {document: bookkeeper, +social: nobody, +approved: bookkeeper, adjustment: accountant, +adjust: accountant, else: bookkeeper}
  book: *post
  put: {adjustment: accountant, +into_ledger: bookkeeper, +account: bookkeeper, +queue: clerk, +table: typewriter,
    entry: bookkeeper, report: topic, money: human, +scan: clerk, document: clerk typewriter, else: topic}
  reverse: {adjustment: bookkeeper accountant, else: bookkeeper}
  correct: {adjustment: accountant bookkeeper, +entry: bookkeeper, +draft: typewriter, +queue: clerk, else: bookkeeper}
  verify: {else: auditor}
  check: {+control: auditor, +closing: accountant, +close: accountant, +lock: accountant auditor, +queue: clerk,
    +gate: bookkeeper auditor, +account: bookkeeper auditor, adjustment: auditor accountant,
    +scan: clerk auditor, +intake: clerk auditor, +draft: typewriter auditor, else: auditor}
  find: {+control: auditor, +queue: clerk auditor, +closing: accountant auditor, +account: bookkeeper auditor,
    +gate: bookkeeper auditor, else: auditor}
  adjust: {entry: accountant bookkeeper, +draft: typewriter accountant, else: accountant}
  propose: {+adjustment: accountant, +adjust: accountant, entry: bookkeeper accountant, +post: bookkeeper, else: topic}
  close: {control: human, else: accountant}
  draft: &draft {document: typewriter, adjustment: accountant, +into_ledger: bookkeeper, closing: accountant,
    report: bookkeeper, ledger: bookkeeper, entry: bookkeeper accountant,
    control: auditor, else: typewriter}
  make: *draft
  run: {+control: auditor, +verify: auditor, +closing: accountant, +close: accountant, +check: auditor,
    +adjustment: accountant, +adjust: accountant, +post: bookkeeper, +intake: clerk, money: human,
    approval: human, document: typewriter clerk, entry: bookkeeper, else: topic}
  show: {else: topic}
  approve: {else: human}
  mark: {+approve: human, +approval: human, +pay: human, +lock: human, +close: human, +control: human clerk,
    +post: bookkeeper, +into_ledger: bookkeeper, else: clerk typewriter}
  lock: {else: human}
  pay: {+into_ledger: bookkeeper, adjustment: accountant, +adjustment: accountant, else: human}
  delete: {+draft: typewriter, else: human}
  edit: {+entry: human, +post: human, +into_ledger: human, +ledger: human, +draft: typewriter, +queue: clerk,
    closing: accountant, else: human typewriter}
  # "Vào sổ" is a verb too.
  into_ledger: *post
  # "I need ...", with no other verb.
  want: {control: topic, +into_ledger: bookkeeper, +scan: clerk, document: typewriter, table: typewriter,
    approval: human, adjustment: accountant, +document: clerk auditor, else: topic}

# These verbs are as common outside accounting, so they need an object that belongs here.
everyday: [reverse, read, process, book, put, correct, check, find, propose, close, make, run, show, mark, edit, delete, want]
# After a request for a draft, these are its terms ("pay within 30 days") unless plainly a next step.
terms: [read, process, book, put, correct, check, find, propose, close, make, run, show, mark, edit, delete,
  want, pay, adjust, intake, draft]
# Under a form's name, these tell what the form records: "nhập của Sao Mai", "send to the mill".
movements: [read, process, put, make, draft, want]
# The forms that a company writes itself, at the start of a request, in lower case without diacritics.
form_heading: |-
  (?x) \W* (?: (?:an?|new|one|another|mot|\d) \s )? (?:
    phieu | unc | uy\snhiem\schi | lenh\s(?:chi|chuyen) | (?:giay\s)?de\snghi | dntt | pnk | pxk | bien\sban
    | don\s(?:dat|mua)\s?hang | yeu\scau\sthanh\stoan | po | grn | purchase\s(?:order|requisition)s?
    | (?:payment|advance|purchase)\srequests? | request\sfor\spayment | stock\s?(?:count|take) | cash\sreceipt
    | (?:(?:cash|petty|bank|wire|payment|receipt|transfer|goods|material|delivery|issue|received)\s){1,3}
      (?:voucher|order|note|slip)s?
  ) \b (?!-\d)

# A question goes to the lanes of the first line whose names it all mentions.
questions:
  control intake: clerk auditor
  control closing: auditor accountant
  control close: auditor accountant
  control lock: auditor accountant
  control queue: clerk auditor
  control field: clerk typewriter auditor
  control how if: auditor clerk bookkeeper
  control wh if self: auditor clerk bookkeeper
  control how document: auditor clerk
  control adjustment: auditor accountant
  control: auditor
  closing: accountant
  close check: auditor accountant
  close post: auditor accountant
  close book: auditor accountant
  close entry: accountant auditor
  close: accountant
  lock: accountant auditor
  gate: bookkeeper auditor accountant
  account adjustment: accountant bookkeeper
  account: bookkeeper
  adjustment post: accountant auditor bookkeeper
  adjustment book: accountant auditor bookkeeper
  adjustment: accountant
  adjust: accountant
  verify: auditor
  queue: clerk
  report: bookkeeper auditor accountant
  entry edit: auditor
  entry delete: auditor
  ledger edit: auditor
  ledger delete: auditor
  how post: bookkeeper auditor accountant
  how book: bookkeeper auditor accountant
  how reverse: bookkeeper auditor accountant
  post: auditor bookkeeper
  book: auditor bookkeeper
  into_ledger: auditor bookkeeper
  reverse: auditor bookkeeper
  check: auditor
  ledger: bookkeeper auditor
  entry: bookkeeper auditor accountant
  intake: clerk
  read: clerk
  draft: typewriter
  field: clerk typewriter
  scan: clerk
  make document: typewriter
  approve: clerk bookkeeper auditor accountant typewriter
  approval: clerk bookkeeper auditor accountant typewriter
  pay: auditor bookkeeper accountant
  document: clerk bookkeeper auditor typewriter
  business: auditor bookkeeper accountant clerk
  money: auditor bookkeeper accountant
# A question that mentions an agent's own work is also that agent's to answer.
own_work: {intake: clerk, queue: clerk, draft: typewriter, verify: auditor}

# What a close check's code looks like, as against a document's number (INV-0042).
check_code: |-
  (?x) \b(?: [A-Z]{2,12} (?:-[A-Z]{2,14}){1,3} (?:-5M)?
    | (?i: (?:deposit|pool|total|wip)-\d{3}
      | [a-z]{2,12} (?:-\w{2,12})? -(?:control|tie|outstanding|orphan|catalog|foot|crossfoot|zero|nonneg) )
  )\b (?![-/]?\d)
