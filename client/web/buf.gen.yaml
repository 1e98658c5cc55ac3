# Only the public protos: a browser never sees a ledger's events.
version: v2
clean: true
inputs:
  - directory: ../..
    paths:
      - ../../protos/game.proto
      - ../../protos/commands.proto
      - ../../protos/views.proto
      - ../../protos/gateway.proto
plugins:
  - local: protoc-gen-es
    out: src/gen
    opt: target=ts
