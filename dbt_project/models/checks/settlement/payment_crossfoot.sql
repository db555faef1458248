{{ crossfoot('payments', direction=-1) }}
