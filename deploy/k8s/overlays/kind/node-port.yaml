# kind has no ingress controller. cluster.yaml publishes this port on the host's loopback.
apiVersion: v1
kind: Service
metadata:
  name: gateway-public
spec:
  type: NodePort
  selector: { app.kubernetes.io/name: gateway }
  ports: [{ name: http, port: 8080, nodePort: 30080 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway-public
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: gateway }
  ingress:
    - ports: [{ port: 8080 }]
