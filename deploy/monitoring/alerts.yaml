# Prometheus rules on the gateway's metrics. The budgets come from registry.yaml, through the gateway.
# docs/operations.md says what to do about each.
groups:
  - name: kb-assistant
    rules:
      - record: server:kb_calls:rate5m
        expr: sum by (server) (rate(kb_calls_total{service="gateway"}[5m]))

      - alert: KbErrorRate
        expr: |
          sum by (server) (rate(kb_calls_total{service="gateway", result="unavailable"}[5m]))
            / server:kb_calls:rate5m
          > 1 - max by (server) (kb_target_availability_ratio)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.server }} fails more calls than its availability target allows.'

      # Some tool errors are normal, such as "not found".
      - alert: KbToolErrors
        expr: |
          sum by (server) (rate(kb_calls_total{service="gateway", result="error"}[5m]))
            / server:kb_calls:rate5m > 0.2
          and server:kb_calls:rate5m > 0.02
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.server }} answers over a fifth of its calls with an error.'

      - alert: KbSlow
        expr: |
          histogram_quantile(0.95, sum by (server, le) (rate(kb_call_duration_seconds_bucket{service="gateway", result="ok", tool!="http"}[5m])))
          > max by (server) (kb_target_p95_seconds)
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.server }} is over its p95 budget.'

      # Against the busiest moment of the week before, so that a Monday morning is not unusual.
      - alert: KbUnusualVolume
        expr: |
          server:kb_calls:rate5m > 3 * max_over_time(server:kb_calls:rate5m[7d] offset 1h)
          and server:kb_calls:rate5m > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.server }} has three times the calls of its busiest moment this week.'

      - alert: KbGatewayAbsent
        expr: absent(process_start_time_seconds{service="gateway"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No gateway is being scraped.
