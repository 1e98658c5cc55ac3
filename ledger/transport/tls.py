"""TLS between the parts: each end shows a certificate of the cluster's own authority."""

from dataclasses import dataclass, field

import grpc

# Every part's certificate bears this name, so that none needs a new one when its address changes.
PARTS_NAME = "parts.imonopoly.internal"


@dataclass(frozen=True)
class Tls:
    """Each as PEM."""

    authority: bytes
    certificate: bytes
    key: bytes = field(repr=False)

    def for_server(self) -> grpc.ServerCredentials:
        return grpc.ssl_server_credentials(
            [(self.key, self.certificate)], self.authority, require_client_auth=True
        )

    def for_channel(self) -> grpc.ChannelCredentials:
        return grpc.ssl_channel_credentials(self.authority, self.key, self.certificate)
