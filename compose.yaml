# A club's server. The `https` profile adds Caddy; without it, bring your own proxy. See docs/hosting.md.
services:
  arpenteur:
    build: .
    command: ["--no-browser", "--workers", "2"]
    init: true
    restart: unless-stopped
    environment:
      DATABASE_URL: postgresql://arpenteur:${POSTGRES_PASSWORD:?choose a password made of letters and digits}@database/arpenteur
      ARPENTEUR_URL: ${ARPENTEUR_URL:?give the public address, such as https://arpenteur.example.org}
      # The port is published on loopback alone, so every request comes from the proxy.
      ARPENTEUR_TRUSTED_PROXIES: "*"
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy

  caddy:
    profiles: [https]
    image: caddy:2.11
    restart: unless-stopped
    environment:
      ARPENTEUR_URL: ${ARPENTEUR_URL}
      ARPENTEUR_UPSTREAM: arpenteur:8000
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - arpenteur

  database:
    image: postgres:17
    command: ["postgres", "-c", "jit=off"]
    restart: unless-stopped
    environment:
      POSTGRES_USER: arpenteur
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "arpenteur"]
      interval: 5s
      retries: 20

volumes:
  certificates:
  data:
  database:
