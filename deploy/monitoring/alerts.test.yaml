# promtool test rules deploy/monitoring/alerts.test.yaml
rule_files: [alerts.yaml]
tests:
  # Two hours of health. Then kb-server fails a tenth of its calls and slows, and hr-server is flooded.
  - interval: 1m
    input_series:
      - series: process_start_time_seconds{service="gateway"}
        values: 1x150
      - series: kb_target_availability_ratio{server="kb-server"}
        values: 0.995x150
      - series: kb_target_p95_seconds{server="kb-server"}
        values: 0.8x150
      - series: kb_calls_total{service="gateway", server="kb-server", result="ok"}
        values: 0+90x150
      - series: kb_calls_total{service="gateway", server="kb-server", result="unavailable"}
        values: 0x120 10+10x29
      - series: kb_call_duration_seconds_bucket{service="gateway", server="kb-server", result="ok", le="0.5"}
        values: 0+90x120 10800x29
      - series: kb_call_duration_seconds_bucket{service="gateway", server="kb-server", result="ok", le="1.5"}
        values: 0+90x150
      - series: kb_call_duration_seconds_bucket{service="gateway", server="kb-server", result="ok", le="+Inf"}
        values: 0+90x150
      - series: kb_calls_total{service="gateway", server="hr-server", result="ok"}
        values: 0+10x150
      - series: kb_calls_total{service="gateway", server="hr-server", result="error"}
        values: 0x120 600+600x29
    promql_expr_test:
      - expr: ALERTS
        eval_time: 119m
        exp_samples: []
      - expr: count by (alertname, server) (ALERTS{alertstate="firing"})
        eval_time: 145m
        exp_samples:
          - { labels: '{alertname="KbErrorRate", server="kb-server"}', value: 1 }
          - { labels: '{alertname="KbSlow", server="kb-server"}', value: 1 }
          - { labels: '{alertname="KbToolErrors", server="hr-server"}', value: 1 }
          - { labels: '{alertname="KbUnusualVolume", server="hr-server"}', value: 1 }
      - expr: count by (alertname) (ALERTS{alertstate="firing", alertname="KbGatewayAbsent"})
        eval_time: 160m
        exp_samples:
          - { labels: '{alertname="KbGatewayAbsent"}', value: 1 }
