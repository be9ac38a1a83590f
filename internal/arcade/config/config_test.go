package config_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

const fixture = "testdata/first-release.toml"

var fixtureSettings = &settings.Settings{
	Name: "THE KING'S ARMS", BlockedInitials: "BAD NO1", Setup: true,
	Prices: settings.Prices{CoinsPerCredit: 2, BonusCredits: 1}, Tariff: settings.Tariff{Values: [...]money.Amount{1, 1}, Price: 2, MeterUnit: 1},
	ReturnCredits: true, Outputs: settings.OutputPins{},
	Program: "kiosk", Games: []settings.GameSettings{{
		Game: schema.Games[0], Credits: 1, Own: map[string]string{"difficulty": "easy", "long_timers": "true", "shake": "false", "tournament_deal": "0"},
	}},
	Driver: "kms", Layout: display.Layout{Rotate: 270, Margin: 4, Fit: true}, Overlay: true,
	Volume: 35, Output: "Headphones",
	Needs: controls.Needs{Players: 1}, SeatPorts: schema.Defaults().SeatPorts, Spinners: schema.Defaults().Spinners,
	Preset: settings.MKArcade, ServiceChord: input.Of(input.Up, input.B, input.Start),
	Pins: settings.PerButton{12, 13, 19, 20, 21, 26, 7, 8, 11},
	Keys: settings.PerButton{17, 31, 30, 32, 57, 290, 3, 7, 60},

	FileService: []input.Switch{{Source: input.Keys, Code: 60}, {Source: input.GPIO, Code: 11}},
}

func TestTheFirstReleasesFile(t *testing.T) {
	expectSettings(t, config.Load(schema, fixture), fixtureSettings)
}

func TestTheExampleIsTOMLAndGivesTheDefaults(t *testing.T) {
	example := config.Example(schema)
	notes := regexp.MustCompile(`(?m)^# (\w+ = )`)
	withSetup := schema.Defaults()
	withSetup.Setup = true
	withNotes := *withSetup
	withNotes.FileService = []input.Switch{{Source: input.GPIO, Code: 16}}
	for text, want := range map[string]*settings.Settings{
		"":                                    schema.Defaults(),
		example:                               schema.Defaults(),
		notes.ReplaceAllString(example, "$1"): &withNotes,
		"setup = true\n" + example:            withSetup,
		example + "setup = true":              withSetup,
	} {
		expectSettings(t, parse(text), want)
		if err := toml.Unmarshal([]byte(text), new(map[string]any)); err != nil {
			t.Error(err)
		}
	}
}

func TestAPresetInTheExampleTakesEffect(t *testing.T) {
	file := parse(strings.Replace(config.Example(schema), `preset = "default"`, `preset = "mk-arcade"`, 1))
	if got := schema.Resolve(file.Values, nil).Pins; got != (settings.PerButton{4, 17, 27, 22, 25, 24, 10, 9}) {
		t.Errorf("pins %v, mistakes %v", got, file.Mistakes)
	}
}

func TestTextAndTablesSayTheSame(t *testing.T) {
	s := new(*fixtureSettings)
	s.Name = `"A" \ #1 <b>`
	expectSettings(t, parse(config.Text(schema, s)), s)
	var decoded map[string]any
	if err := toml.Unmarshal([]byte(config.Text(schema, s)), &decoded); err != nil {
		t.Fatal(err)
	}
	if got, want := string(must(json.Marshal(config.Tables(schema, s)))), string(must(json.Marshal(decoded))); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	clean := string(must(os.ReadFile(fixture)))
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, text := range map[string]string{
		"CRLF":            crlf,
		"CR":              strings.ReplaceAll(clean, "\n", "\r"),
		"byte-order mark": "\ufeff" + crlf,
		"UTF-16 LE":       must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)),
		"UTF-16 BE":       must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"ANSI in a note":  "# \xa31 a game\n" + strings.Replace(clean, "= 35", "= 35 # caf\xe9", 1),
		"no last newline": strings.TrimSpace(clean),
		"padded":          strings.ReplaceAll(clean, "\n", " \t\n  "),
		"capitals":        strings.Replace(strings.ToUpper(clean), "HEADPHONES", "Headphones", 1),
		"Python's flags":  strings.NewReplacer("true", "True # Yes", "false", "False").Replace(clean),
		"largest":         clean + strings.Repeat("#", config.MaxSize-len(clean)),
	} {
		t.Run(name, func(t *testing.T) { expectSettings(t, parse(text), fixtureSettings) })
	}
}

func TestOtherWaysToWriteTOML(t *testing.T) {
	for text, want := range map[string]settings.File{
		"Audio.Volume = 5":                         {settings.Volume: "5"},
		"audio = { volume = 5, attract = false }":  {settings.Volume: "5", settings.AttractSound: "false"},
		"audio = { volume = 5, attract = False }":  {settings.Volume: "5", settings.AttractSound: "false"},
		"[ 'audio' ] # loud\n\"volume\" = \"5\"":   {settings.Volume: "5"},
		"[input]\ngpio.a = 0x10\ngpio.service = 0": {"input.gpio.a": "16", "input.gpio.service": "0"},
		"[input.gpio]\nup = 27\ndown = 17":         {"input.gpio.up": "27", "input.gpio.down": "17"},
		"[input.keys]\ncoin = 6":                   {"input.keys.coin": "6"},
		"[cabinet]\nname = 'No. #1 = True'":        {settings.Name: "No. #1 = True"},
		"[cabinet]\nname = \"\"\"\nBob's\"\"\"":    {settings.Name: "Bob's"},
		"[cabinet]\nblocked_initials = []":         {settings.BlockedInitials: ""},

		"[cabinet]\nblocked_initials = [\n 'abc', # no\n 'XYZ',\n]\nsetup = true": {settings.BlockedInitials: "ABC XYZ", settings.Setup: "true"},
	} {
		if file := parse(text); !maps.Equal(file.Values, want) || len(file.Mistakes) > 0 {
			t.Errorf("%q: got %+v, want %v", text, file, want)
		}
	}
}

func TestWholeFileMistakes(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"large": strings.Repeat("#", config.MaxSize+1), "rich": `{\rtf1\ansi volume = 5}`, "binary": "PK\x03\x04\x14\x00\x00\x00\x08\x00", "hidden.txt": "",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{
		"large": "larger than 256 KiB", "rich": "Make Plain Text", "binary": "not plain text",
		"hidden": "named hidden.txt", ".": "it is a folder",
	} {
		file := config.Load(schema, filepath.Join(dir, name))
		if len(file.Mistakes) != 1 || !strings.Contains(file.Mistakes[0].String(), want) || len(file.Values) > 0 {
			t.Errorf("%s: got %+v, want %q", name, file, want)
		}
	}
	if file := config.Load(schema, filepath.Join(dir, "absent")); !file.Missing || len(file.Mistakes) > 0 {
		t.Errorf("no file gave %+v", file)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(config.Example(schema)))
	f.Add(must(os.ReadFile(fixture)))
	f.Add([]byte("[audio\nvolume = [\n“x” = {\n\x1b[2J"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file := config.Parse(schema, data)
		for _, m := range file.Mistakes {
			if m.Problem == "" || m.Cure == "" || strings.ContainsAny(m.String(), "\x1b\n\r") {
				t.Errorf("mistake %q", m)
			}
		}
		delete(file.Values, settings.MenuPIN) // which Text hides
		s := schema.Resolve(file.Values, nil)
		again := parse(config.Text(schema, s))
		// Text names every control, so it may name a Service switch that the file left to the preset.
		s.FileService = schema.Resolve(again.Values, nil).FileService
		expectSettings(t, again, s)
	})
}

func TestASettingOfVeryManyPartsIsRefusedUnread(t *testing.T) {
	for _, line := range []string{
		strings.Repeat("a.", 32_000) + "b=1", "[" + strings.Repeat("a.", 32_000) + "b]", `"#".` + strings.Repeat("a.", 32_000) + "b=1",
		"a=" + strings.Repeat("{a=", 20_000), "a=" + strings.Repeat("[", 60_000), "a={" + strings.Repeat("a=1,", 15_000) + "}",
	} {
		file := parse("audio.volume = 5\n" + line)
		if len(file.Mistakes) != 1 || !strings.HasPrefix(file.Mistakes[0].String(), "line 2: the line has more than 500") || len(file.Values) != 1 {
			t.Errorf("%.20s gave %.200v", line, file.Mistakes)
		}
	}
}

// BenchmarkWorstFile opens a list on every line and never closes one.
func BenchmarkWorstFile(b *testing.B) {
	line := "a = [" + strings.Repeat("1,", 150) + "\n"
	data := []byte(strings.Repeat(line, config.MaxSize/len(line)))
	for b.Loop() {
		config.Parse(schema, data)
	}
}

func TestTwinDevicesMayHaveTheSameKeys(t *testing.T) {
	for _, text := range []string{
		"input.keys.a = 'code290'\ninput.keys.p2.b = 'code290'",
		"input.keys.a = 'k'\ninput.keys.p2.b = 'k'\ninput.p2_port = 'usb-1.2'",
	} {
		file := parse(text)
		if keys := schema.Resolve(file.Values, nil).Keys; len(file.Mistakes) > 0 || keys[input.A] == 0 || keys[input.A] != keys[input.P2+input.B] {
			t.Errorf("%q gives the keys %v, with %v", text, keys, file.Mistakes)
		}
	}
}
