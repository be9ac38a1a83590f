# Prometheus alert rules for cabinets. Name this file under rule_files in prometheus.yml.
groups:
  - name: cabinets
    rules:
      - alert: CabinetDown
        # The game has stopped or has no screen, or its figures are old, or a cabinet of the past week gives none.
        expr: |
          max by (instance) (
            kiosk_running == 0
            or kiosk_screen_connected == 0
            or (node_time_seconds - on (instance) group_right node_textfile_mtime_seconds{file=~".*kiosk(-game-.+)?.prom"} > 300)
            or (max_over_time(kiosk_running[7d]) unless kiosk_running)
          )
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "The cabinet {{ $labels.instance }} is down."
          cure: Check its power, screen and network, and switch it off and on.

      - alert: CabinetCannotSave
        expr: kiosk_saving == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "The cabinet {{ $labels.instance }} cannot save its credits and scores."
          cure: Read Health in its operator menu. The card may be full or worn out.

      - alert: CabinetTooHot
        # A Pi slows itself down from here.
        expr: kiosk_temperature_celsius >= 80
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The cabinet {{ $labels.instance }} is too hot."
          cure: Give it air holes, a heat sink or a fan.

      - alert: CabinetCoinJammed
        expr: kiosk_coin_jammed == 1
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "The cabinet {{ $labels.instance }} has a jammed coin."
          cure: Clear the coin path, and try it in the switch test.
