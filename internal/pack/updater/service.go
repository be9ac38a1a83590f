//go:build unix

package main

import (
	"os"
	"strings"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"

	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/pack/tool"
)

func (s system) unit() string { return s.game.Package() + ".service" }

// letGameStart does nothing the second time.
func (system) letGameStart() {
	_, err := daemon.SdNotify(true, daemon.SdNotifyReady)
	logged(err)
}

func (s system) startGame() {
	_, err := tool.Output("systemctl", "start", "--no-block", s.unit())
	logged(err)
}

func (s system) stopGame() error {
	_, err := tool.Output("systemctl", "stop", s.unit())
	return err
}

func (s system) lookAtGame(after time.Duration) gameState {
	time.Sleep(after)
	properties, err := tool.Output("systemctl", "show", "--property=ActiveState,SubState,NRestarts,StatusText", s.unit())
	logged(err)
	seen := parseGameState(properties, len(video.Ports(os.DirFS(video.Sysfs))) > 0)
	if seen == crashed && s.wasKilledForHanging() {
		return hung
	}
	return seen
}

// parseGameState reads what systemctl shows of the service. The status line is the game's
// own, but the most that a false one can do is to keep or undo that game's update.
func parseGameState(properties string, hasScreen bool) gameState {
	p := map[string]string{"NRestarts": "0"}
	for line := range strings.Lines(properties) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		p[name] = value
	}
	status := "; " + p["StatusText"]
	switch state := p["ActiveState"]; {
	case p["NRestarts"] != "0" || p["SubState"] == "auto-restart" || state == "failed":
		return crashed
	case state != "active" && state != "activating":
		return stopped
	case strings.Contains(status, "; not saving"):
		return notSaving
	case strings.Contains(status, "; screen "):
		return well
	case strings.HasSuffix(status, "; waiting for a screen") && !hasScreen:
		return noScreen
	}
	return noPicture
}

// wasKilledForHanging asks the journal, since systemd forgets a service's result as it restarts it.
func (s system) wasKilledForHanging() bool {
	const unitFailed = "MESSAGE_ID=d9b373ed55a64feb8242e02dbe79a49c"
	result, err := tool.Output("journalctl", "--boot", "--lines=1", "--output=cat", "--output-fields=UNIT_RESULT", "_PID=1", "UNIT="+s.unit(), unitFailed)
	logged(err)
	return result == "watchdog\n" || result == "timeout\n"
}
