# Turns the demo off: your provider signs people in, and nothing from sample/ is served.
# .env.example shows how to switch it on, with hr-frappe.yaml or hr-export.yaml.
x-production: &production
  KB_MODE: production
  KB_PUBLIC_URL: ${KB_PUBLIC_URL:?Set KB_PUBLIC_URL in .env to the https address that people will use}
  KB_REGISTRY: /etc/kb-assistant/registry.yaml
  NODE_EXTRA_CA_CERTS: ${KB_CA_FILE:-}

x-proxy: &proxy
  HTTPS_PROXY: ${KB_HTTPS_PROXY:-}
  NO_PROXY: ${KB_NO_PROXY:-}

# registry.yaml, tools.lock.json, and any other file that a setting names. It holds no secret.
x-config: &config
  type: bind
  source: ${KB_CONFIG_DIR:?Set KB_CONFIG_DIR in .env to a folder with registry.yaml and tools.lock.json}
  target: /etc/kb-assistant
  read_only: true
  bind: { create_host_path: false }

services:
  identity:
    environment:
      <<: [*production, *proxy]
      KB_ACCOUNTS_FILE: ''
    volumes: [*config]

  gateway: &plain
    environment:
      <<: [*production, *proxy]
    volumes: [*config]

  assistant: *plain

  kb-server: &kb-server
    environment:
      <<: [*production, *proxy]
    volumes:
      - *config
      - type: bind
        source: ${KB_DOCS_DIR:?Set KB_DOCS_DIR in .env to your documents, or to an empty folder}
        target: /documents
        read_only: true
        # A mistyped path would make an empty folder, and so empty the index.
        bind: { create_host_path: false }

  kb-server-canary: *kb-server

  it-ticket-server:
    environment:
      <<: [*production, *proxy]
      TICKETS_SAMPLE_FILE: ''
    volumes: [*config]

  hr-server:
    environment:
      <<: *production
      HR_EXPORT_DIR: ''
    volumes: [*config]

  messenger-server:
    environment:
      <<: [*production, *proxy]
      MESSENGER_RECIPIENTS: ${MESSENGER_RECIPIENTS:-}
      MESSENGER_RESTRICTED_PATHS: ${MESSENGER_RESTRICTED_PATHS:-}
    volumes: [*config]
