# The parts with PostgreSQL, behind HTTPS. docs/server/deploying.md says how to use it.
# Nothing depends on anything: each part waits for what it needs.
name: imonopoly-parts

x-part: &part
  image: imonopoly:0.1.0
  pull_policy: never
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  restart: unless-stopped

x-keeper: &keeper
  <<: *part
  env_file: credentials/database.env
  secrets: [ca.crt, tls.crt, tls.key, cluster-key]

x-keeper-environment: &keeper-environment
  IMONOPOLY_STORE: postgresql://imonopoly@database:5432/imonopoly?game=${GAME:-first}
  IMONOPOLY_COORDINATOR: coordinator:7400
  IMONOPOLY_CLUSTER_KEY_FILE: /run/secrets/cluster-key
  IMONOPOLY_TLS: /run/secrets

# It has no way into the database, and its key does not fetch the dice seed.
x-gateway: &gateway
  <<: *part
  command: [gateway]
  secrets: [ca.crt, tls.crt, tls.key, gateway-key]
  networks: [default]
  environment:
    IMONOPOLY_COORDINATOR: coordinator:7400
    IMONOPOLY_CLUSTER_KEY_FILE: /run/secrets/gateway-key
    IMONOPOLY_TLS: /run/secrets
    IMONOPOLY_PORT: "8080"
    IMONOPOLY_PUBLIC_URL: https://${DOMAIN:?name this machine, as in DOMAIN=game.example.org}
    # It publishes no port, so only the proxy calls it from these.
    IMONOPOLY_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

x-node: &node
  <<: *keeper
  command: [node]
  networks: [default, store]

services:
  database:
    image: postgres:15
    env_file: credentials/database.env
    environment:
      POSTGRES_USER: imonopoly
    networks: [store]
    volumes: [ledgers:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --username, imonopoly]
    restart: unless-stopped

  coordinator:
    <<: *keeper
    command: [coordinator]
    networks: [default, store]
    environment:
      <<: *keeper-environment
      IMONOPOLY_PORT: "7400"

  node-0:
    <<: *node
    environment: { <<: *keeper-environment, IMONOPOLY_SHARD: 0/3, IMONOPOLY_KNOWN_AS: node-0 }
  node-1:
    <<: *node
    environment: { <<: *keeper-environment, IMONOPOLY_SHARD: 1/3, IMONOPOLY_KNOWN_AS: node-1 }
  node-2:
    <<: *node
    environment: { <<: *keeper-environment, IMONOPOLY_SHARD: 2/3, IMONOPOLY_KNOWN_AS: node-2 }

  gateway-0: *gateway
  gateway-1: *gateway

  proxy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAMS: gateway-0:8080 gateway-1:8080
    ports: ["80:80", "443:443"]
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    restart: unless-stopped

networks:
  default:
  store: { internal: true }

secrets:
  ca.crt: { file: credentials/ca.crt }
  tls.crt: { file: credentials/tls.crt }
  tls.key: { file: credentials/tls.key }
  cluster-key: { file: credentials/cluster-key }
  gateway-key: { file: credentials/gateway-key }

volumes:
  ledgers:
  certificates:
