package doctor

import (
	"syscall"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
)

func TestAnotherGameKnowsThePinsThatItsServiceHolds(t *testing.T) {
	for program, owner := range map[string]string{"dash": "kiosk-game-dash@0", "the-longest-name-in-the-arcade": "kiosk-game-the-longest-name-in-"} {
		if line := (gpiochip.Line{Owner: owner}); !isOurs(program, line) || isOurs("duel", line) {
			t.Errorf("%s should be %s, and no other game", owner, program)
		}
	}
}

func TestAnotherGamesCureNamesItsInstalledCommand(t *testing.T) {
	m, s := machine{volatile: func(store.Dir) string { return "" }}, healthy(t).Subject
	s.Schema.Program, s.StateDir = "dash", "/var/lib/kiosk-games/dash"
	state, _ := s.inspect(stateDir{store.Dir(t.TempDir()), syscall.EACCES})
	if f := m.storage(s, state); f.Cure != "run sudo kiosk-game-dash doctor" {
		t.Errorf("%+v", f)
	}
}
