package starter

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/pack/source"
)

func TestAnyNameThatIsTakenSuitsTheCabinet(t *testing.T) {
	for name, want := range map[string]names{
		"mygame": {"MYGAME", "mygame"}, "space_race-2": {"SPACE RACE 2", "space-race-2"}, "Zoe\u0308’s \"Café\"": {`ZOË'S "CAFÉ"`, "zoes-cafe"},
		"2048": {"2048", "game-2048"}, "x": {"X", "game-x"}, "kiosk": {"KIOSK", "game-kiosk"},
		"игра": {}, "!?": {}, strings.Repeat("a", 25): {},
	} {
		got, err := namesFrom(name)
		if err != nil {
			if want != (names{}) || !strings.Contains(err.Error(), "give -name") {
				t.Errorf("%q: %v", name, err)
			}
			continue
		}
		cabinet, err := arcade.Open(arcade.Title{Name: got.title, Program: got.program, New: func(arcade.Setup) arcade.Play { return nil }}, t.TempDir())
		if got != want || err != nil || cabinet.Close() != nil {
			t.Errorf("%q gives %q, %v", name, got, err)
		}
	}
}

func TestANewGamePassesItsTestAndReplacesNoFile(t *testing.T) {
	engine, folder := kiosk.Must(ThisEngine()), filepath.Join(t.TempDir(), "my games", "Moon Jam")
	mine := filepath.Join(folder, "assets", "coin.png")
	if err := cmp.Or(os.MkdirAll(filepath.Dir(mine), 0o755), os.WriteFile(mine, nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	_, err := Write(folder, "", engine)
	if there, _ := os.ReadDir(folder); !strings.Contains(fmt.Sprint(err), "coin.png is there already") || len(there) != 1 {
		t.Fatalf("got %v, and the folder has %v", err, there)
	}

	if err := os.Rename(mine, mine+".old"); err != nil {
		t.Fatal(err)
	}
	if _, err := Write(folder, "", engine); err != nil {
		t.Fatal(err)
	}
	kiosk.Must(source.Go(folder, nil, "test", "."))
	if d := kiosk.Must(kiosk.Must(source.Find(folder)).Describe()); d.Name != "MOON JAM" || d.Program != "moon-jam" {
		t.Errorf("it is %q, %q", d.Name, d.Program)
	}
}
