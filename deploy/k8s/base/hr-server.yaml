apiVersion: apps/v1
kind: Deployment
metadata:
  name: hr-server
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: hr-server }
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hr-server
        app.kubernetes.io/component: server
    spec:
      containers:
        - name: app
          image: kb-assistant
          args: [hr-server]
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: hr-server }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { cpu: '1', memory: 512Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: hr-server
spec:
  selector: { app.kubernetes.io/name: hr-server }
  ports: [{ name: http, port: 8080 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: hr-server
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: hr-server }
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hr-server
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: hr-server }
