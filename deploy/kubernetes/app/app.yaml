# What every app is. Its own folder gives it a name, an image and a Secret.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: atrium
spec:
  template:
    spec:
      automountServiceAccountToken: false
      # These would be variables that begin with ATRIUM_.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: app
          image: atrium
          envFrom:
            - secretRef: { name: atrium }
          ports:
            - { name: http, containerPort: 3000 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 3
            failureThreshold: 100
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            requests: { cpu: 100m, memory: 384Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            - { name: models, mountPath: /models }
      volumes:
        - { name: tmp, emptyDir: {} }
        - { name: models, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata:
  name: atrium
spec:
  ports:
    - { name: http, port: 3000, targetPort: http }
