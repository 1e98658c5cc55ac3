"""What the calls of the gateway's service do, once permissions.py has let them in."""
