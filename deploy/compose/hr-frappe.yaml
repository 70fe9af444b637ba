# Leave and pay from Frappe HR. hr-server's one way out is a proxy that leads to FRAPPE_URL alone.
services:
  hr-server:
    environment:
      HR_SYSTEM: frappe
      FRAPPE_URL: &site ${FRAPPE_URL:?Set FRAPPE_URL in .env}
      FRAPPE_API_KEY:
      FRAPPE_API_SECRET:
      FRAPPE_MATCH_BY:
      HTTPS_PROXY: http://hr-egress:3128
      HTTP_PROXY: http://hr-egress:3128
    networks: [hr-egress]

  hr-egress:
    extends: { file: deploy/compose/templates.yaml, service: container }
    command: [cli, egress, *site, --host, 0.0.0.0]
    restart: unless-stopped
    healthcheck:
      test: [CMD, bash, -c, ': </dev/tcp/127.0.0.1/3128']
      interval: 2s
      start_period: 5m
    networks: [hr-egress, outside]

networks:
  hr-egress: { internal: true }
  # No other service is on it, so none can use the proxy.
  outside:
