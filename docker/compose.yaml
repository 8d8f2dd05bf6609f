# A server, bots that play on it, and Prometheus: docker compose -f docker/compose.yaml up --build
# The server is open to anyone, so its ports are published on this machine's loopback only.
x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-foothold: &foothold
  <<: *locked-down
  build:
    context: ..
    dockerfile: docker/Dockerfile

services:
  server:
    <<: *foothold
    environment:
      FOOTHOLD_OPEN: "true"
      FOOTHOLD_LISTEN_WEB: 0.0.0.0:7779
      FOOTHOLD_DRAIN_SECONDS: "30"
      # All the bots come from one address.
      FOOTHOLD_MAX_PER_ADDRESS: "1024"
    stop_grace_period: 35s
    restart: unless-stopped
    ports: ["127.0.0.1:7777:7777/udp", "127.0.0.1:7779:7779/udp"]

  bots:
    <<: *foothold
    entrypoint: [foothold-bots]
    command: [--connect, "server:7777", --count, "32", --seconds, "86400", --link, wifi]
    healthcheck:
      disable: true
    depends_on:
      server:
        condition: service_healthy

  prometheus:
    <<: *locked-down
    image: docker.io/prom/prometheus:v2.42.0
    volumes:
      - ./prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - metrics:/prometheus
    ports: ["127.0.0.1:9090:9090"]

volumes:
  metrics:
