# The gateway serves the whole origin, and passes sign-in and the browser's pages on.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: kb-assistant
spec:
  rules:
    - http:
        paths:
          # Clients discover sign-in here. Some controllers refuse a dot in a Prefix path.
          - path: /.well-known/oauth-protected-resource
            pathType: ImplementationSpecific
            backend: { service: { name: gateway, port: { name: http } } }
          - path: /.well-known/oauth-authorization-server
            pathType: ImplementationSpecific
            backend: { service: { name: gateway, port: { name: http } } }
          - path: /.well-known/openid-configuration
            pathType: ImplementationSpecific
            backend: { service: { name: gateway, port: { name: http } } }
          - path: /
            pathType: Prefix
            backend: { service: { name: gateway, port: { name: http } } }
