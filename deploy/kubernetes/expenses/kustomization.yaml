resources: [../app]
nameSuffix: -expenses
labels:
  - pairs: { app.kubernetes.io/name: atrium-expenses }
    includeSelectors: true
images:
  - { name: atrium, newName: atrium-expenses }
patches:
  - target: { kind: Deployment }
    patch: |
      - op: replace
        path: /spec/template/spec/containers/0/envFrom/0/secretRef/name
        value: atrium-expenses
      # With two receipts being read at once.
      - op: replace
        path: /spec/template/spec/containers/0/resources/requests/memory
        value: 1280Mi
