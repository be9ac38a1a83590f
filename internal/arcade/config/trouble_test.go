package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

const paidFile = "[cabinet]\nfree_play = false\ncoins_per_credit = 12\n"

func holding(text string) func(path string) error {
	return func(path string) error { return os.WriteFile(path, []byte(text), 0o600) }
}

// start removes the file, lets save put something there, and reads it as a cabinet that starts does.
func start(t *testing.T, stored settings.Stored, save func(path string) error) (settings.Stored, settings.Reading) {
	t.Helper()
	if err := os.RemoveAll(stored.Path); err != nil {
		t.Fatal(err)
	}
	if err := save(stored.Path); err != nil {
		t.Fatal(err)
	}
	file := config.Load(schema, stored.Path)
	stored, _ = schema.Update(stored, file)
	return stored, file
}

func newCard(t *testing.T, text string) settings.Stored {
	t.Helper()
	stored, _ := start(t, settings.Stored{Path: filepath.Join(t.TempDir(), "kiosk.toml")}, holding(text))
	return stored
}

func TestAFileInTroubleLeavesAPaidCabinetPaid(t *testing.T) {
	for name, c := range map[string]struct {
		save    func(path string) error
		problem string
	}{
		"missing":        {func(string) error { return nil }, ""},
		"0 bytes":        {holding(""), ""},
		"only a mark":    {holding("\ufeff\r\n"), ""},
		"kiosk.toml.txt": {func(path string) error { return holding(paidFile)(path + ".txt") }, "named kiosk.toml.txt"},
		"rich text":      {holding(`{\rtf1\ansi ` + paidFile + "}"), "rich text"},
		"unreadable":     {func(path string) error { return os.Mkdir(path, 0o700) }, "cannot be read"},
		"flase":          {holding(strings.Replace(paidFile, "false", "flase", 1)), `cannot be "flase"`},
		"lost heading":   {holding(strings.Replace(paidFile, "cabinet", "machine", 1)), "no table"},
		"only NULs":      {holding(strings.Repeat("\x00", 512)), "ends in NUL bytes"},
		"cut by NULs":    {holding(strings.Replace(paidFile, "2\n", "\x00\x00", 1)), "ends in NUL bytes"},
		"NULs inside":    {holding("[cabinet]\n\x00\x00\x00\ncoins_per_credit = 1"), "not plain text"},
	} {
		byFile := newCard(t, paidFile)
		byMenu := schema.Set(newCard(t, "[cabinet]\nfree_play = true\ncoins_per_credit = 12"), settings.FreePlay, "false")
		for _, before := range []settings.Stored{byFile, byMenu} {
			after, file := start(t, before, c.save)
			if s := schema.InForce(after); s.FreePlay || s.CoinsPerCredit != 12 {
				t.Errorf("%s: free play is %v, at a price of %d", name, s.FreePlay, s.CoinsPerCredit)
			}
			if len(file.Mistakes) != min(len(c.problem), 1) || c.problem != "" && !strings.Contains(file.Mistakes[0].Problem, c.problem) {
				t.Errorf("%s: the mistakes are %v, want %q", name, file.Mistakes, c.problem)
			}
		}
	}
}

func TestOtherLinesCountBesideATypo(t *testing.T) {
	stored := schema.Set(newCard(t, paidFile), settings.CoinsPerCredit, "5")
	stored, file := start(t, stored, holding("[game]\nshak = true\n[cabinet]\ncoins_per_credit = 2\nsetup = true"))
	if s := schema.InForce(stored); s.CoinsPerCredit != 2 || !s.Setup || len(file.Mistakes) != 1 {
		t.Errorf("got %+v with %v", s, file.Mistakes)
	}
}
