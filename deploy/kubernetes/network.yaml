# The parts reach each other. The rest of the cluster reaches only the gateways' pages and the monitors.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: parts
spec:
  podSelector: &parts
    matchExpressions:
      - { key: app, operator: In, values: [coordinator, node, gateway] }
  ingress:
    - from:
        - podSelector: *parts
    - ports:
        - port: web
        - port: monitor
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: database
spec:
  podSelector:
    matchLabels: { app: database }
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app, operator: In, values: [coordinator, node] }
