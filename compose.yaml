# A club's server, to put behind deploy/nginx.conf. See docs/hosting.md.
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
  data:
  database:
