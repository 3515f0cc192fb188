services:
  bot:
    build: .
    env_file: .env
    environment:
      WORDBARREL_HOME: /data
    volumes:
      - data:/data
    restart: unless-stopped
    healthcheck:
      test: ["CMD", "wordbarrel-bot", "--check"]
      interval: 30s
      timeout: 10s
      start_period: 60s
    logging:
      driver: local # It rotates, so the log can't fill the disk.

volumes:
  data:
