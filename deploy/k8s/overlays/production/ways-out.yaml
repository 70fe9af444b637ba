# Add a policy like these for any other system at a private address: a model, a wiki, a help desk.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-postgres
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/part-of: kb-assistant }
  policyTypes: [Egress]
  egress:
    - to: [{ ipBlock: { cidr: 192.0.2.10/32 } }]
      ports: [{ port: 5432 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-hr-system
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: hr-server }
  policyTypes: [Egress]
  egress:
    - to: [{ ipBlock: { cidr: 192.0.2.20/32 } }]
      ports: [{ port: 443 }]
