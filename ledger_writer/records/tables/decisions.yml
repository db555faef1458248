# What people decided in Tieout itself. It is chained like the book, and no file can supply it.

tables:
  waivers:
    help: Findings that a person has accepted for a while.
    key: [ref, fingerprint]
    from_files: false
    fields:
      ref: [required, text, "The record that the finding names."]
      rule: [required, text, "Its check or rule."]
      fingerprint: [required, text, "The finding."]
      amount: [required, money, "What was at stake. The waiver lapses if that grows."]
      until: [required, date, "Its last day."]
      made_by: [required, text, "Who waived it."]
      reason: [required, text, "Why."]

  approvals:
    help: Each decision at a gate.
    key: [intake_id, gate]
    from_files: false
    fields:
      intake_id: [required, number, "The staged document."]
      gate: [required, word, "Which gate.", [intake, posting]]
      decision: [required, word, "What was decided.", [approved, rejected]]
      actor: [required, text, "Who decided."]
      actor_kind: [required, word, "Only a human is accepted.", [human, agent]]
      content_hash: [required, text, "The document as it then stood."]
      shown_hash: [required, text, "What they were shown: the document, or its entry."]
      reason: [optional, text, "Why."]
