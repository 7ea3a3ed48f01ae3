# `docker compose up` serves http://localhost:8000/ to this machine alone.
# Settings go in a file .env: see docs/deploying.md.
name: fivefold # the volumes of existing sites are named after it

x-fivefold: &fivefold
  build: .
  restart: unless-stopped
  init: true
  read_only: true
  cap_drop: [ALL]
  tmpfs: [/tmp]
  volumes: ["data:/data"]
  env_file: [{path: .env, required: false}]
  environment:
    # ${A:+b} is b if A is set, so each profile's one variable settles the rest.
    WORDLE_SITE_URL: ${WORDLE_SITE_URL:-${FIVEFOLD_HOST:+https://${FIVEFOLD_HOST}}}
    WORDLE_TRUSTED_PROXY: ${WORDLE_TRUSTED_PROXY:-${FIVEFOLD_HOST:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}}
    DATABASE_URL: ${DATABASE_URL:-${POSTGRES_PASSWORD:+postgres://fivefold:${POSTGRES_PASSWORD}@postgres/fivefold}}
    REDIS_URL: ${REDIS_URL:-${POSTGRES_PASSWORD:+redis://redis/0}}
    WORDLE_IN_COMPOSE: "on" # so a proxy at 127.0.0.1 means one on the host
    # With these the site can refuse to start on a port that is open by accident.
    FIVEFOLD_PORT: ${FIVEFOLD_PORT:-}
    FIVEFOLD_HOST: ${FIVEFOLD_HOST:-}
    WORDLE_COMMAND: docker compose run --rm site # how the log's advice names a command
  depends_on:
    postgres: {condition: service_healthy, required: false}
    redis: {condition: service_started, required: false}

services:
  site:
    <<: *fivefold
    ports: ["${FIVEFOLD_PORT:-127.0.0.1:8000}:8000"]

  caddy:
    profiles: [https]
    image: docker.io/library/caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: [default, public]
    environment:
      FIVEFOLD_HOST: ${FIVEFOLD_HOST:-localhost}
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

  worker:
    <<: *fivefold
    profiles: [workers]
    entrypoint: [celery, --app, wordle_site, worker, --concurrency, "2"]
    healthcheck: {disable: true}

  redis:
    profiles: [workers]
    image: docker.io/library/redis:8-alpine
    restart: unless-stopped
    command: [redis-server, --save, ""] # jobs are rows in the database, and are sent again

  postgres:
    profiles: [workers]
    image: docker.io/library/postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: fivefold
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck: {test: [CMD, pg_isready, --host, 127.0.0.1, --username, fivefold], interval: 5s}

networks:
  # With no IPv6 of its own, Caddy would see all IPv6 visitors as Docker's gateway.
  public: {enable_ipv6: "${FIVEFOLD_IPV6:-true}"}

volumes:
  data:
  certificates:
  postgres:
