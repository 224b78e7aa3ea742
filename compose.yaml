# See docs/operations.md. Settings go in a file named .env beside this one.
x-clanmelee: &clanmelee
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 15s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  environment:
    DATABASE_URL: postgresql://clanmelee:${POSTGRES_PASSWORD:?Set it to letters and digits in .env}@postgres/clanmelee
    REDIS_URL: redis://redis
    LOG_LEVEL: ${LOG_LEVEL:-warn}
    CLANMELEE_PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:3000}
    # The host's proxy arrives from Docker's private network. This is safe only while the port is on loopback.
    CLANMELEE_TRUST_PROXY: uniquelocal
    # Open to this file's network only, since the port is not published.
    CLANMELEE_METRICS_HOST: 0.0.0.0
    WORKER_MEMORY: ${WORKER_MEMORY:-0}

services:
  api:
    <<: *clanmelee
    command: [serve, --no-worker]
    ports: ["127.0.0.1:3000:3000"]

  worker:
    <<: *clanmelee
    entrypoint: [sh, /opt/clanmelee/deploy/compose-worker.sh]
    command: [clanmelee, worker]
    # A worker plays in three quarters of this. With 0 it has the whole machine, and then no second one starts.
    mem_limit: ${WORKER_MEMORY:-0}
    volumes: ["workers:/data"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: clanmelee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it to letters and digits in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the server that only sets the database up answers on the socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, clanmelee]
      interval: 5s
      retries: 12

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds only ids, which workers queue again from the database.
    command: [redis-server, --maxmemory-policy, noeviction, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      retries: 12

volumes:
  database:
  workers:
