apiVersion: apps/v1
kind: Deployment
metadata:
  name: assistant
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: assistant }
  template:
    metadata:
      labels:
        app.kubernetes.io/name: assistant
        app.kubernetes.io/component: assistant
        kb-assistant/egress: https
    spec:
      containers:
        - name: app
          image: kb-assistant
          args: [assistant]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: assistant }
          env:
            - { name: KB_GATEWAY_URL, value: 'http://gateway:8080' }
          resources:
            requests: { cpu: 100m, memory: 192Mi }
            limits: { cpu: '1', memory: 512Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: assistant
spec:
  selector: { app.kubernetes.io/name: assistant }
  ports: [{ name: http, port: 8080 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: assistant
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: assistant }
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: assistant
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: assistant }
