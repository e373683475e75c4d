resources: [../app]
nameSuffix: -hr
labels:
  - pairs: { app.kubernetes.io/name: atrium-hr }
    includeSelectors: true
images:
  - { name: atrium, newName: atrium-hr }
patches:
  - target: { kind: Deployment }
    patch: |
      - op: replace
        path: /spec/template/spec/containers/0/envFrom/0/secretRef/name
        value: atrium-hr
