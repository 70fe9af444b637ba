apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: gateway }
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gateway
        app.kubernetes.io/component: gateway
        kb-assistant/egress: https
    spec:
      containers:
        - name: app
          image: kb-assistant
          args: [gateway]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: gateway }
          env:
            - { name: KB_IDENTITY_URL, value: 'http://identity:8080' }
            - { name: KB_ASSISTANT_URL, value: 'http://assistant:8080' }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { cpu: '2', memory: 512Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: { app.kubernetes.io/name: gateway }
  ports: [{ name: http, port: 8080 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gateway
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: gateway }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: gateway }
