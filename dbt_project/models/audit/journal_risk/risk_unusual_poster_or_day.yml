models:
  - name: risk_unusual_poster_or_day
    description: >-
      Vouchers by someone who hardly ever posts, or on a weekday when hardly anyone does.
    config:
      meta:
        severity: warning
        messages:
          rare_poster: >-
            Voucher {entry} of {date}, for {amount}, was posted by {posted_by}, who posted
            {by_poster:plain} of the book's {entry_count:plain} vouchers. Check who approved it.
          rare_day: >-
            Voucher {entry}, for {amount}, falls on {weekday} {day}, a weekday that has
            {on_weekday:plain} of the book's {entry_count:plain} vouchers. Check its date and who
            approved it.
    data_tests: [must_be_zero]
