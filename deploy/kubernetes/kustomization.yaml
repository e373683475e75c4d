# Everything. Each part reads a Secret of its own name, which `deploy/configure.mjs --kubernetes` writes.
resources: [nats, host, hr, facilities, expenses, intranet]
