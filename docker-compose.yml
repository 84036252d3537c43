# Burnwhy for a team. Copy .env.example to .env, fill it in, and run: docker compose up -d
name: burnwhy

x-burnwhy: &burnwhy
  build: .
  restart: unless-stopped
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  stop_grace_period: 30s
  environment:
    DATABASE_URL: postgresql://burnwhy:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/burnwhy
    REDIS_URL: redis://redis:6379
    BURNWHY_URL: ${BURNWHY_URL:-http://localhost:${BURNWHY_PORT:-4180}}
    BURNWHY_SECRET: ${BURNWHY_SECRET:-}
    BURNWHY_PRICE_REFRESH: ${BURNWHY_PRICE_REFRESH:-}
    BURNWHY_PRICE_FEED_URL: ${BURNWHY_PRICE_FEED_URL:-}
    BURNWHY_TRUSTED_PROXIES: ${BURNWHY_TRUSTED_PROXIES:-}
    BURNWHY_MAX_SESSION_RECORDS: ${BURNWHY_MAX_SESSION_RECORDS:-}
    BURNWHY_PASSWORDS: ${BURNWHY_PASSWORDS:-}
    BURNWHY_OIDC_ISSUER: ${BURNWHY_OIDC_ISSUER:-}
    BURNWHY_OIDC_CLIENT_ID: ${BURNWHY_OIDC_CLIENT_ID:-}
    BURNWHY_OIDC_CLIENT_SECRET: ${BURNWHY_OIDC_CLIENT_SECRET:-}
    BURNWHY_OIDC_DOMAINS: ${BURNWHY_OIDC_DOMAINS:-}
    BURNWHY_OIDC_NAME: ${BURNWHY_OIDC_NAME:-}
    BURNWHY_OIDC_ASSUME_VERIFIED: ${BURNWHY_OIDC_ASSUME_VERIFIED:-}
    BURNWHY_SMTP_URL: ${BURNWHY_SMTP_URL:-}
    BURNWHY_MAIL_FROM: ${BURNWHY_MAIL_FROM:-}
    BURNWHY_METRICS_TOKEN: ${BURNWHY_METRICS_TOKEN:-}
    BURNWHY_SPANS_SINCE: ${BURNWHY_SPANS_SINCE:-}
    OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}
    OTEL_EXPORTER_OTLP_PROTOCOL: ${OTEL_EXPORTER_OTLP_PROTOCOL:-}
    OTEL_EXPORTER_OTLP_HEADERS: ${OTEL_EXPORTER_OTLP_HEADERS:-}
    OTEL_EXPORTER_OTLP_COMPRESSION: ${OTEL_EXPORTER_OTLP_COMPRESSION:-}
    OTEL_EXPORTER_OTLP_TIMEOUT: ${OTEL_EXPORTER_OTLP_TIMEOUT:-}
    OTEL_SERVICE_NAME: ${OTEL_SERVICE_NAME:-}
    OTEL_RESOURCE_ATTRIBUTES: ${OTEL_RESOURCE_ATTRIBUTES:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  # The health check of these two is in the Dockerfile.
  api:
    <<: *burnwhy
    command: [start, --no-worker]
    ports:
      - ${BURNWHY_BIND:-127.0.0.1}:${BURNWHY_PORT:-4180}:4180

  worker:
    <<: *burnwhy
    command: [worker]

  postgres:
    image: postgres:18
    restart: unless-stopped
    user: postgres
    shm_size: 256mb
    environment:
      POSTGRES_USER: burnwhy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the server that initialises the volume answers only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=burnwhy]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:8
    restart: unless-stopped
    user: redis
    # A queue must never have its keys evicted.
    command: [redis-server, --maxmemory-policy, noeviction, --appendonly, 'yes']
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 30s

  # These two run only with --profile grafana. See docs/spans.md.
  tempo:
    image: grafana/tempo:3.0.0
    profiles: [grafana]
    restart: unless-stopped
    command: [-target=all, -config.file=/etc/tempo.yaml]
    volumes:
      - ./grafana/tempo.yaml:/etc/tempo.yaml:ro
      - tempo:/var/tempo

  grafana:
    image: grafana/grafana:13.0.1
    profiles: [grafana]
    restart: unless-stopped
    environment:
      GF_ANALYTICS_REPORTING_ENABLED: 'false'
    ports:
      - 127.0.0.1:${GRAFANA_PORT:-3000}:3000
    volumes:
      - ./grafana/datasources.yaml:/etc/grafana/provisioning/datasources/burnwhy.yaml:ro
      - grafana:/var/lib/grafana
    depends_on: [tempo]

volumes:
  postgres:
  redis:
  tempo:
  grafana:
