# Put the token in .env, then: docker compose up --detach --build
services:
  arboleda:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, the matches stay in the volume.
      ARBOLEDA_DATABASE: /data/arboleda.db
      ARBOLEDA_BACKUPS: /data/backups
      ARBOLEDA_REQUIRE_VOLUME: "yes"
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: json-file
      options:
        max-size: 5m
        max-file: "3"

volumes:
  data:
