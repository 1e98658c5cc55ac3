# The parts with PostgreSQL. docs/server/deploying.md says how to use it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: imonopoly

resources:
  - namespace.yaml
  - database.yaml
  - coordinator.yaml
  - nodes.yaml
  - gateways.yaml
  - network.yaml

images:
  - name: imonopoly
    newName: imonopoly # where you have pushed it
    newTag: 0.1.0

configMapGenerator:
  - name: game
    literals:
      - DOMAIN=game.example.org
      - STORE=postgresql://imonopoly@database:5432/imonopoly?game=first
      - TRUSTED_PROXIES=10.0.0.0/8 # where your ingress controller calls from

# From `imonopoly credentials deploy/kubernetes/credentials`.
secretGenerator:
  - name: keepers
    files: [credentials/ca.crt, credentials/tls.crt, credentials/tls.key, credentials/cluster-key]
  - name: gateways
    files: [credentials/ca.crt, credentials/tls.crt, credentials/tls.key, credentials/gateway-key]
  - name: database
    envs: [credentials/database.env]

replacements:
  - source: { kind: ConfigMap, name: game, fieldPath: data.DOMAIN }
    targets:
      - select: { kind: Ingress }
        fieldPaths: [spec.rules.0.host, spec.tls.0.hosts.0]
