services:
  metier:
    image: metier:cpu
    # The image is in no registry, so Compose must not look for one of that name.
    pull_policy: build
    build:
      context: .
      target: cpu
    ports:
      - "127.0.0.1:${PORT:-8000}:8000"
    # Any setting of docs/settings.md may stand in this file.
    env_file:
      - path: .env
        required: false
    environment:
      # These stay on the volume, whatever .env says.
      METIER_HOME: /data
      HF_HOME: /data/huggingface
      # These may also come from the shell.
      METIER_REDIS_URL: ${METIER_REDIS_URL:-redis://redis:6379/0}
      METIER_API_KEYS: ${METIER_API_KEYS:-}
      METIER_READ_KEYS: ${METIER_READ_KEYS:-}
      METIER_ALLOW_OPEN_WRITES: ${METIER_ALLOW_OPEN_WRITES:-}
      METIER_DEFAULT_CATALOG: ${METIER_DEFAULT_CATALOG:-}
      GEMINI_API_KEY: ${GEMINI_API_KEY:-}
    volumes:
      - data:/data
    # Metier does not wait for Redis to be healthy, since it works without it.
    depends_on:
      - redis
    stop_grace_period: 60s
    restart: unless-stopped

  redis:
    image: redis:8-alpine
    command: ["redis-server", "--maxmemory", "128mb", "--maxmemory-policy", "allkeys-lru", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 10s
      timeout: 3s
    restart: unless-stopped

volumes:
  data:
