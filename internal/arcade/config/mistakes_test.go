package config_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

func TestEachMistakeGetsItsLineAndCure(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"[audio]\nvolme = 5", `line 2: there is no setting "volme" under [audio]: write volume`},
		{"[cabinet]\nfree play = true", `line 2: there is no setting "free play" under [cabinet]: write free_play`},
		{"[cabinet]\nFreePlay = true", `line 2: there is no setting "freeplay" under [cabinet]: write free_play`},
		{"[audio]\nloudness = 5", `line 2: there is no setting "loudness" under [audio]: use one of volume, output, attract`},
		{"volume = 5", `line 1: there is no setting "volume": move the line under [audio]`},
		{"[game]\nrotat = 90", `line 2: there is no setting "rotat" under [game]: write rotate, under [display]`},
		{"[input]\nup = 4", `line 2: there is no setting "up" under [input]: move the line under [input.gpio] or [input.gpio.p2] or [input.keys] or [input.keys.p2]`},
		{"[input.gpio.p1]\nup = 4", `line 1: there is no table "input.gpio.p1", so the lines under it are skipped: if they are player one's controls, write [input.gpio]`},
		{"[input.p2.keys]\nup = k", `line 1: there is no table "input.p2.keys", so the lines under it are skipped: if they are player two's controls, write [input.keys.p2]`},
		{"[input.gpio]\np2left = 19", `line 2: there is no setting "p2left" under [input.gpio]: write left, under [input.gpio.p2]`},
		{"input.p2_port = auto\ninput.keys.a = q\ninput.keys.p2.a = q", `line 3: p2.a and a (line 2) are both on key q`},
		{"[input]\nplayers = 5", `line 2: input.players cannot be "5": use 1, 2, 3 or 4`},
		{"[input.gpio]\np4_f = 19", `line 2: there is no setting "p4_f" under [input.gpio]: write f, under [input.gpio.p4]`},
		{"[player 3 keys]\na = 'q'", `line 1: there is no table "player3keys", so the lines under it are skipped: if they are player three's controls, write [input.keys.p3]`},
		{"[trackball]\nspeed = 50", `line 1: there is no table "trackball", so the lines under it are skipped: if they are that spinner's, write [input.spinner_1]`},
		{"[input.gpio.p5]\nup = 12", `line 1: there is no table "input.gpio.p5", so the lines under it are skipped: use a number from 1 to 4`},
		{"[input]\np5_port = 'usb-1'", `line 2: there is no setting "p5_port" under [input]: use a number from 1 to 4`},
		{"[input]\np3_port = 'usb-1'\np2_port = 'usb-1'", `line 3: input.p2_port and input.p3_port (line 2) are the same port`},
		{"[input.spinner_2]\nspeed = 0", `line 2: input.spinner_2.speed cannot be "0": use 1 to 5000`},
		{"[input.gpio.p3]\nc = 12\n[input.gpio.p4]\nc = 12", `line 4: p4.c and p3.c (line 2) are both on pin 12`},
		{"input.players = 4\ninput.keys.service = 'y'", `line 2: service cannot be on key y, since that is the switch of P4 Up`},
		{"[input]\np2_port = right", `line 2: input.p2_port cannot be "right": use auto, none, or a port`},
		{"[input.gpio.p2]\nup = 17", `line 2: p2.up is on pin 17, which the default preset gives to up`},
		{"[input.gpio]\na = 12\n[input.gpio.p2]\na = 12", `line 4: p2.a and a (line 2) are both on pin 12`},
		{"[input.keys]\na = 'k'\n[input.keys.p2]\na = 'k'", `line 4: p2.a and a (line 2) are both on key k`},
		{"[input.keys]\nservice = 'code290'\n[input.keys.p2]\na = 'code290'", `line 2: service cannot be on key code290, since that is the switch of P2 A`},
		{"[input.gpio]\nup = pin 12", `line 2: input.gpio.up cannot be "pin 12", which could mean GPIO12, or position 12 on the header, which is GPIO18`},
		{"[cabinet]\nname = Bob // ours", `line 2: cabinet.name has a // and no quotes, so it could mean two things: write name = "Bob // ours"`},
		{"[input.gpio.p2]\ncoin = 12", `line 2: there is no setting "coin" under [input.gpio.p2]`},
		{"colour = 5", `line 1: there is no setting "colour": remove the line`},
		{"[audio]\nvolume = 101", `line 2: audio.volume cannot be "101": use 0 to 100`},
		{"[audio]\nvolume = 170%", `line 2: audio.volume cannot be "170%": use 0 to 100`},
		{"[audio]\nvolume = 7.5", `line 2: audio.volume cannot be "7.5": use 0 to 100`},
		{"[audio]\nvolume = [5]", `line 2: audio.volume takes one value, not a list: use 0 to 100`},
		{"[audio]\nvolume =", `line 2: audio.volume has no value: use 0 to 100`},
		{"[audio]\nvolume 5", `line 2: "volume 5" is not a setting: write name = value`},
		{"[audio]\nvolume = 5\n\nVolume = 6", `line 4: audio.volume is already set on line 2: change that line`},
		{"[display]\r\n\r\nrotate = 45", `line 3: display.rotate cannot be "45": use 0, 90, 180 or 270`},
		{"[display]\ndriver = X11 # fast", `line 2: display.driver cannot be "X11": use auto, `},
		{"[cabinet]\nfree_play = flase", `line 2: cabinet.free_play cannot be "flase": use true or false`},
		{"[cabinet]\nname = \"BOB", `line 2: cabinet.name has a quote missing, or text outside its quotes: write name = "BOB"`},
		{"[cabinet]\nname = \"游戏\"", `line 2: cabinet.name cannot be "游戏", since the screen has no "游": use 1 to 24 Latin letters, digits and signs`},
		{"[audoi]\nvolume = 5", `line 1: there is no table "audoi": write [audio]`},
		{"[Sound]\nvolume = 5", `line 1: there is no table "sound": write [audio]`},
		{"[gpio]\na = 4", `line 1: there is no table "gpio", so the lines under it are skipped: if they are player one's controls, write [input.gpio]`},
		{"[audio\nvolume = 5", `line 1: the heading is not well formed: write [audio] on a line`},
		{"[[audio]]\nvolume = 5", `line 1: the heading is not well formed`},
		{"[network]\nssid = 'x'\nport = 1", `line 1: there is no table "network", so the lines under it are skipped: use one of [cabinet], `},
		{"[input.gpio]\nb = 4\na = 4", `line 3: a and b (line 2) are both on pin 4: give each button its own pin`},
		{"[input.keys]\na = 'q'\nb = 'Q'", `line 3: b and a (line 2) are both on key q: give each button its own key`},
		{"[input.gpio]\na = 17", `line 2: a is on pin 17, which the default preset gives to up: give up another pin, or add up = 0`},
		{"[input]\npreset = 'picade'\nkeys.a = 'o'", `line 3: a is on key o, which the picade preset gives to start`},
		{"[input.gpio]\na = 40", `line 2: input.gpio.a cannot be "40": use a BCM number from 2 to 27`},
		{"\x1b[2J" + strings.Repeat("x", 1000), `line 1: "\x1b[2J` + strings.Repeat("x", 36) + `..." is not a setting`},
	} {
		if got := parse(c.text).Mistakes; len(got) != 1 || !strings.HasPrefix(got[0].String(), c.want) {
			t.Errorf("%q\n got %v\nwant [%s", c.text, got, c.want)
		}
	}
}

func TestAMistakeCostsOnlyItsOwnLine(t *testing.T) {
	clean := must(os.ReadFile(fixture))
	all, lines := config.Parse(schema, clean).Values, strings.Split(string(clean), "\n")
	for i := range lines {
		for _, bad := range []string{"oops", `name = "open`, `name = """`, "list = [", "table = {", "a = “b", "= 5"} {
			file := parse(strings.Join(slices.Insert(slices.Clone(lines), i, bad), "\n"))
			if !maps.Equal(file.Values, all) || len(file.Mistakes) != 1 || file.Mistakes[0].Line != i+1 {
				t.Fatalf("%s on line %d: kept %d of %d values, with mistakes %v", bad, i+1, len(file.Values), len(all), file.Mistakes)
			}
		}
	}
}

func TestWhatIsKeptBesideAMistake(t *testing.T) {
	for text, want := range map[string]settings.File{
		"[audoi]\nvolume = 5":               {settings.Volume: "5"},
		"[audio]\n[network]\nvolume = 5":    {},
		"[network]\nsetup = true":           {settings.Setup: "true"},
		"[audio]\nvolume = 5\nvolume = 6":   {settings.Volume: "5"},
		"[audio]\nvolume = 500\nvolume = 6": {settings.Volume: "6"},
		"[input.gpio]\nb = 4\na = 4":        {"input.gpio.b": "4"},
	} {
		if got := parse(text).Values; !maps.Equal(got, want) {
			t.Errorf("%q: kept %v, want %v", text, got, want)
		}
	}
}

func TestReadingStopsInAFileOfMistakes(t *testing.T) {
	got := parse(strings.Repeat("x\n", config.MaxSize/2)).Mistakes
	if len(got) != config.MaxMistakes+1 || !strings.Contains(got[config.MaxMistakes].Problem, "too many") {
		t.Errorf("%d mistakes, the last being %v", len(got), got[len(got)-1])
	}
}
