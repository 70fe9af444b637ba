# A worked example: KB_ENABLE=all docker compose --profile examples up
services:
  todo-server:
    extends: { file: deploy/compose/templates.yaml, service: service }
    command: [todo-server]
    profiles: [examples]
    networks: [default, database]
    volumes:
      - todo-server-secrets:/run/secrets:ro
    depends_on:
      provision: { condition: service_completed_successfully }

  secrets:
    volumes: [todo-server-secrets:/secrets/todo-server]

volumes:
  todo-server-secrets:
