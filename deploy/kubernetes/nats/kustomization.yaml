resources: [nats.yaml]
labels:
  - pairs: { app.kubernetes.io/name: atrium-nats }
    includeSelectors: true
configMapGenerator:
  - { name: atrium-nats, files: [atrium.conf] }
