# One broker with no storage is enough: events wait in the apps' outboxes while it is away.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: atrium-nats
spec:
  # Two that do not know each other would split the apps between them.
  strategy: { type: Recreate }
  template:
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: nats
          image: nats:2.11-alpine
          command: [nats-server, --config, /etc/nats/atrium.conf]
          envFrom:
            - secretRef: { name: atrium-nats }
          readinessProbe:
            httpGet: { path: /healthz, port: 8222 }
          resources:
            requests: { cpu: 20m, memory: 32Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: config, mountPath: /etc/nats }
      volumes:
        - { name: config, configMap: { name: atrium-nats } }
---
apiVersion: v1
kind: Service
metadata:
  name: atrium-nats
spec:
  ports:
    - { name: nats, port: 4222 }
