"""The ways by which calls reach the gateway: web pages, WebSocket, HTTP and gRPC."""
