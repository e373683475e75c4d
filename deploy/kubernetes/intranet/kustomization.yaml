resources: [../app]
nameSuffix: -intranet
labels:
  - pairs: { app.kubernetes.io/name: atrium-intranet }
    includeSelectors: true
images:
  - { name: atrium, newName: atrium-intranet }
patches:
  - target: { kind: Deployment }
    patch: |
      - op: replace
        path: /spec/template/spec/containers/0/envFrom/0/secretRef/name
        value: atrium-intranet
