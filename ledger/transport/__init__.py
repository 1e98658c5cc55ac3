"""How one part of a game calls a ledger: `interface`, implemented within a process and over gRPC."""
