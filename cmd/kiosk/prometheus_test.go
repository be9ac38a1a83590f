package main

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem"
)

const pricedBar = "[cabinet]\nname = 'Café \"A\\B\"'\nfree_play = false\n[coins]\ncurrency = '£'\nvalue = 0.50\nvalue_2 = 2\nprice = 1\n"

func needPrometheus(t *testing.T) {
	t.Helper()
	if os.Getenv("KIOSK_PROMETHEUS") == "" {
		t.Skip("run make metrics-test")
	}
}

func run(t *testing.T, stdin string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Stdin = strings.NewReader(stdin)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, out)
	}
	return string(out)
}

// start runs a server until the test ends, or until it is killed.
func start(t *testing.T, command ...string) (kill func()) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	check(t, cmd.Start())
	kill = func() { _, _ = cmd.Process.Kill(), cmd.Wait() }
	t.Cleanup(kill)
	return kill
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, listener.Close())
	return listener.Addr().String()
}

// matches reports whether Prometheus has a result for a query.
func matches(server, query string) bool {
	reply, err := http.Get("http://" + server + "/api/v1/query?query=" + url.QueryEscape(query))
	if err != nil {
		return false
	}
	defer reply.Body.Close() //nolint:errcheck // nothing was written
	var answer struct {
		Data struct{ Result []json.RawMessage }
	}
	return json.NewDecoder(reply.Body).Decode(&answer) == nil && len(answer.Data.Result) > 0
}

func TestPrometheusPassesTheAlertRulesTests(t *testing.T) {
	needPrometheus(t)
	run(t, "", "promtool", "test", "rules", "../../systemd/alerts_test.yml")
}

func TestPrometheusScrapesTheNodeExporter(t *testing.T) {
	needPrometheus(t)
	dir, collected := t.TempDir(), t.TempDir()
	write := func(name, text string) string {
		check(t, os.WriteFile(filepath.Join(dir, "new"), []byte(text), 0o600))
		check(t, os.Rename(filepath.Join(dir, "new"), filepath.Join(dir, name)))
		return filepath.Join(dir, name)
	}
	settings := write("kiosk.toml", pricedBar)
	cabinet, err := arcade.Open(holdem.Title(), dir)
	check(t, err)
	cabinet.Tap(input.Coin, input.Coin2, input.Start)
	check(t, cabinet.Close())

	exporter, server := freeAddress(t), freeAddress(t)
	rules, err := filepath.Abs("../../systemd/alerts.yml")
	check(t, err)
	config := write("prometheus.yml", fmt.Sprintf(`{global: {scrape_interval: 1s, evaluation_interval: 1s}, rule_files: [%q],
		scrape_configs: [{job_name: cabinets, static_configs: [{targets: [%q]}]}]}`, rules, exporter))
	check(t, os.Symlink(filepath.Join(dir, "kiosk.prom"), filepath.Join(collected, "kiosk.prom"))) // as kiosk-metrics.service does
	killGame := start(t, "kiosk", "--display", "web", "--listen", "127.0.0.1:0", "--state", dir, "--config", settings)
	killExporter := start(t, "prometheus-node-exporter", "--web.listen-address="+exporter,
		"--collector.disable-defaults", "--collector.time", "--collector.textfile", "--collector.textfile.directory="+collected)
	start(t, "prometheus", "--web.listen-address="+server, "--config.file="+config, "--storage.tsdb.path="+t.TempDir())

	expect := func(queries ...string) {
		t.Helper()
		for _, query := range queries {
			for tries := 0; !matches(server, query); tries++ {
				text := run(t, "", "kiosk", "metrics", "--state", dir)
				run(t, text, "promtool", "check", "metrics")
				if write("kiosk.prom", text); tries == 120 {
					t.Fatalf("Prometheus never had %s, from\n%s", query, text)
				}
				time.Sleep(time.Second / 2)
			}
		}
	}
	const down = `ALERTS{alertname="CabinetDown"}`
	expect("kiosk_running == 1", "kiosk_takings_total == 2.5", "kiosk_plays_total == 1", "kiosk_saving == 1", "kiosk_coin_jammed == 0",
		"kiosk_missed_frames_total", `kiosk_info{name="Café \"A\\B\"",currency="£"}`, "node_textfile_scrape_error == 0",
		`node_time_seconds - on (instance) group_right node_textfile_mtime_seconds{file=~".*kiosk.prom"}`, "absent("+down+")")
	killGame()
	expect("kiosk_running == 0", down)
	start(t, "kiosk", "--display", "web", "--listen", "127.0.0.1:0", "--state", dir, "--config", settings)
	expect("kiosk_running == 1", "absent("+down+")")
	killExporter()
	expect(down)
}
