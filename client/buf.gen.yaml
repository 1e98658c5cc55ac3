# Only the public protos: a browser never sees a ledger's events.
version: v2
clean: true
inputs:
  - directory: ..
    exclude_paths:
      - ../protos/board_events.proto
      - ../protos/cluster.proto
      - ../protos/coordinator_events.proto
      - ../protos/event_options.proto
      - ../protos/ledger.proto
      - ../protos/orders.proto
      - ../protos/parts.proto
      - ../protos/reports.proto
plugins:
  - local: protoc-gen-es
    out: src/gen
    opt: target=ts
