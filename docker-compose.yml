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

volumes:
  postgres:
  redis:
