models:
  - name: stg_exchange_rates
    description: The last rate of each month, per currency and per account that has its own.
  - name: stg_group_members
    description: The other companies of the group.
  - name: stg_member_accounts
    description: The accounts on which a member's book can hold a balance with us.
  - name: stg_member_books
    description: The members whose books may be read, each with our code in that book.
