# Gives each service its role and schema. It removes itself, so that every apply runs it again.
apiVersion: batch/v1
kind: Job
metadata:
  name: provision
spec:
  ttlSecondsAfterFinished: 30
  backoffLimit: 10
  template:
    metadata:
      labels:
        app.kubernetes.io/name: provision
        app.kubernetes.io/component: provision
    spec:
      restartPolicy: OnFailure
      containers:
        - name: app
          image: kb-assistant
          args: [cli, provision]
          envFrom:
            - secretRef: { name: provision }
          resources:
            requests: { cpu: 50m, memory: 128Mi }
            limits: { cpu: '1', memory: 256Mi }
