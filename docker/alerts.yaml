groups:
  - name: foothold
    rules:
      - alert: FootholdDown
        expr: up{job="foothold"} == 0 or rate(foothold_ticks_total[1m]) == 0
        for: 1m
        annotations: {summary: The server is gone or its tick loop is stuck.}
      - alert: FootholdSkipsTicks
        expr: increase(foothold_skipped_ticks_total[5m]) > 0
        annotations: {summary: "The server was paused or overloaded, and players saw it."}
      - alert: FootholdNearItsLimit
        expr: histogram_quantile(0.99, rate(foothold_tick_seconds_bucket[5m])) > 0.012
        for: 10m
        annotations: {summary: The slowest ticks use three quarters of their time at 60 Hz.}
      - alert: FootholdLosesInputs
        expr: rate(foothold_lost_inputs_total[5m]) > 0.01 * rate(foothold_player_ticks_total[5m])
        for: 5m
        annotations: {summary: Over 1% of inputs are lost; look at the network.}
      - alert: FootholdRefusesPlayers
        expr: rate(foothold_refusals_total{reason=~"server_full|wrong_version|token_invalid|token_expired"}[5m]) > 0.1
        for: 5m
        annotations: {summary: "Players are turned away: {{ $labels.reason }}."}
