# One server, with no backup. If you have a managed one, leave this file out and change STORE.
apiVersion: v1
kind: Service
metadata:
  name: database
spec:
  selector: { app: database }
  ports:
    - { name: postgres, port: 5432, targetPort: postgres }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: database
spec:
  serviceName: database
  selector:
    matchLabels: { app: database }
  template:
    metadata:
      labels: { app: database }
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: postgres
          image: postgres:15
          envFrom:
            - secretRef: { name: database }
          env:
            - { name: POSTGRES_USER, value: imonopoly }
            - { name: PGDATA, value: /var/lib/postgresql/data/ledgers }
          ports:
            - { name: postgres, containerPort: 5432 }
          readinessProbe:
            exec:
              command: [pg_isready, --host, 127.0.0.1, --username, imonopoly]
            periodSeconds: 5
          resources:
            requests: { cpu: 250m, memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: ledgers, mountPath: /var/lib/postgresql/data }
  volumeClaimTemplates:
    - metadata:
        name: ledgers
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 5Gi }
