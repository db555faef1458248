models:
  - name: seal_not_extended
    description: >-
      A chain that no longer holds the head that was last sealed: its tail was cut off, or it was
      rewritten. Also a seal whose signature fails.
    config:
      meta:
        severity: critical
        messages:
          tail_cut: >-
            The {chain} chain ends at {stored:plain}, but reached {sealed:plain} when it was sealed
            at {sealed_at}. Restore the book from a backup, and find out who cut it.
          rewritten: >-
            The {chain} chain is not the one that was sealed at {sealed_at}: it was rewritten at or
            before number {sealed:plain}. Restore the book from a backup.
          seal_altered: >-
            The company's file of seals was altered, or its key was replaced. Restore both from a
            backup.
    data_tests: [must_be_zero]
