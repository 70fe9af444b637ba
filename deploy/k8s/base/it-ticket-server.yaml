apiVersion: apps/v1
kind: Deployment
metadata:
  name: it-ticket-server
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: it-ticket-server }
  template:
    metadata:
      labels:
        app.kubernetes.io/name: it-ticket-server
        app.kubernetes.io/component: server
        kb-assistant/egress: https
    spec:
      containers:
        - name: app
          image: kb-assistant
          args: [it-ticket-server]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: it-ticket-server }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { cpu: '1', memory: 512Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: it-ticket-server
spec:
  selector: { app.kubernetes.io/name: it-ticket-server }
  ports: [{ name: http, port: 8080 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: it-ticket-server
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: it-ticket-server }
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: it-ticket-server
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: it-ticket-server }
