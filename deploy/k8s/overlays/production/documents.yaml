apiVersion: apps/v1
kind: Deployment
metadata:
  name: kb-server
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts:
            - { name: documents, mountPath: /documents, readOnly: true }
      volumes:
        - { name: documents, persistentVolumeClaim: { claimName: documents, readOnly: true } }
