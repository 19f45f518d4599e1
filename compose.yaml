# Put the token in .env, then: docker compose up --detach --build
services:
  arboleda:
    build: .
    env_file: .env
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
