"""What the gateway knows of the room, built up from what each ledger reports."""
