# Two replicas of every service. The drill puts a load balancer in front of the two gateways.
services:
  gateway:
    <<: &twice
      deploy: { replicas: 2 }
    ports: !override ['127.0.0.1:${DRILL_GATEWAY_PORTS}:8080']
  identity: *twice
  assistant: *twice
  kb-server: *twice
  it-ticket-server: *twice
  hr-server: *twice
  kb-server-canary:
    environment: { DRILL_FAULT: '${DRILL_FAULT:-}' }
