apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: { app: gateway }
  ports:
    - { name: web, port: 8080, targetPort: web }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: gateway
spec:
  tls:
    - hosts: [DOMAIN]
      secretName: public-certificate # yours, or cert-manager's
  rules:
    - host: DOMAIN
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: gateway, port: { name: web } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: gateway }
---
# A gateway has no way into the database, and its key does not fetch the dice seed.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  replicas: 2
  selector:
    matchLabels: { app: gateway }
  template:
    metadata:
      labels: { app: gateway }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "9464" }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: gateway
          image: imonopoly
          args: [gateway]
          env:
            - name: DOMAIN
              valueFrom: { configMapKeyRef: { name: game, key: DOMAIN } }
            - { name: IMONOPOLY_PUBLIC_URL, value: "https://$(DOMAIN)" }
            - name: IMONOPOLY_TRUSTED_PROXIES
              valueFrom: { configMapKeyRef: { name: game, key: TRUSTED_PROXIES } }
            - { name: IMONOPOLY_PORT, value: "8080" }
            - { name: IMONOPOLY_COORDINATOR, value: "coordinator:7400" }
            - { name: IMONOPOLY_CLUSTER_KEY_FILE, value: /credentials/gateway-key }
            - { name: IMONOPOLY_TLS, value: /credentials }
          ports:
            - { name: web, containerPort: 8080 }
            - { name: monitor, containerPort: 9464 }
          readinessProbe:
            httpGet: { path: /readyz, port: monitor }
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: /healthz, port: monitor }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: credentials, mountPath: /credentials, readOnly: true }
            - { name: scratch, mountPath: /tmp }
      volumes:
        - { name: credentials, secret: { secretName: gateways } }
        - { name: scratch, emptyDir: {} }
