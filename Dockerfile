# One image for each app: docker build --build-arg APP=hr --tag atrium-hr .
FROM node:24.18.1-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN node scripts/launch.mjs build
# Declared here, so that all apps share the layers above.
ARG APP=host
RUN node scripts/image/prune.mjs "$APP" /app && chmod -R a+rX /app

FROM node:24.18.1-bookworm-slim
ARG APP=host
RUN install -d -o 1000 -g 1000 /models
COPY --from=build /app /app
ENV NODE_ENV=production \
    PATH=/app/bin:$PATH \
    ATRIUM_BIND=0.0.0.0 \
    ATRIUM_PORT=3000 \
    ATRIUM_ENCODER_DIR=/models/encoders \
    ATRIUM_MODEL_DIR=/models
WORKDIR /app/apps/$APP
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s CMD ["node", "/app/bin/ready.mjs"]
# Without `atrium serve`, which would be a second process.
CMD ["node", "--max-semi-space-size=32", "--heap-growing-percent=150", "--enable-source-maps", "dist/main.js"]
