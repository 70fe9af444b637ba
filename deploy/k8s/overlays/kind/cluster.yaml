apiVersion: kind.x-k8s.io/v1alpha4
kind: Cluster
name: kb-assistant
nodes:
  - role: control-plane
    extraPortMappings:
      - { containerPort: 30080, hostPort: 8080, listenAddress: 127.0.0.1 }
