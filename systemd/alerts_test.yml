# For promtool test rules. Each cabinet is well for five minutes, and some are then in trouble.
rule_files: [alerts.yml]
evaluation_interval: 1m
tests:
  - name: a cabinet that is down
    interval: 1m
    input_series:
      - {series: 'kiosk_running{instance="well"}', values: 1x30}
      - {series: 'kiosk_running{instance="restarted"}', values: 1x5 0 0 1x23}
      - {series: 'kiosk_running{instance="stopped"}', values: 1x5 0x25}
      - {series: 'kiosk_running{instance="unplugged"}', values: 1x5 stale}
      - {series: 'kiosk_running{instance="silent"}', values: 1x30}
      - {series: 'kiosk_screen_connected{instance="well"}', values: 1x30}
      - {series: 'kiosk_screen_connected{instance="dark"}', values: 1x5 0x25}
      - {series: 'node_time_seconds{instance="well"}', values: 0+60x30}
      - {series: 'node_time_seconds{instance="silent"}', values: 0+60x30}
      - {series: 'node_textfile_mtime_seconds{instance="well", file="/a/kiosk.prom"}', values: 0+60x30}
      - {series: 'node_textfile_mtime_seconds{instance="well", file="/a/apt.prom"}', values: 0x30}
      - {series: 'node_textfile_mtime_seconds{instance="silent", file="/a/kiosk.prom"}', values: 0+60x5 300x25}
      - {series: 'node_time_seconds{instance="duel"}', values: 0+60x30}
      - {series: 'node_textfile_mtime_seconds{instance="duel", file="/a/kiosk-game-duel.prom"}', values: 0+60x5 300x25}
    alert_rule_test:
      - {eval_time: 9m, alertname: CabinetDown}
      - eval_time: 20m
        alertname: CabinetDown
        exp_alerts:
          - exp_labels: {instance: stopped, severity: critical}
            exp_annotations: {summary: The cabinet stopped is down., cure: &cure "Check its power, screen and network, and switch it off and on."}
          - exp_labels: {instance: unplugged, severity: critical}
            exp_annotations: {summary: The cabinet unplugged is down., cure: *cure}
          - exp_labels: {instance: dark, severity: critical}
            exp_annotations: {summary: The cabinet dark is down., cure: *cure}
          - exp_labels: {instance: silent, severity: critical}
            exp_annotations: {summary: The cabinet silent is down., cure: *cure}
          - exp_labels: {instance: duel, severity: critical}
            exp_annotations: {summary: The cabinet duel is down., cure: *cure}

  - name: a cabinet that runs, in trouble
    interval: 1m
    input_series:
      - {series: 'kiosk_saving{instance="well"}', values: 1x5 0 1x24}
      - {series: 'kiosk_saving{instance="ill"}', values: 1x5 0x25}
      - {series: 'kiosk_temperature_celsius{instance="well"}', values: 79.9x30}
      - {series: 'kiosk_temperature_celsius{instance="ill"}', values: 60x5 80x25}
      - {series: 'kiosk_coin_jammed{instance="well"}', values: 0x5 1 0x24}
      - {series: 'kiosk_coin_jammed{instance="ill"}', values: 0x5 1x25}
    alert_rule_test:
      - {eval_time: 6m, alertname: CabinetCannotSave}
      - {eval_time: 6m, alertname: CabinetCoinJammed}
      - {eval_time: 9m, alertname: CabinetTooHot}
      - eval_time: 12m
        alertname: CabinetCannotSave
        exp_alerts:
          - exp_labels: {instance: ill, severity: critical}
            exp_annotations:
              summary: The cabinet ill cannot save its credits and scores.
              cure: Read Health in its operator menu. The card may be full or worn out.
      - eval_time: 12m
        alertname: CabinetTooHot
        exp_alerts:
          - exp_labels: {instance: ill, severity: warning}
            exp_annotations: {summary: The cabinet ill is too hot., cure: "Give it air holes, a heat sink or a fan."}
      - eval_time: 12m
        alertname: CabinetCoinJammed
        exp_alerts:
          - exp_labels: {instance: ill, severity: warning}
            exp_annotations: {summary: The cabinet ill has a jammed coin., cure: "Clear the coin path, and try it in the switch test."}
