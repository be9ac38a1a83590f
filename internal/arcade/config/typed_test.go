package config_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

func TestALineWithOneMeaningIsTakenAsMeant(t *testing.T) {
	half, paid := settings.File{settings.Volume: "50"}, settings.File{settings.FreePlay: "false"}
	named := func(name string) settings.File { return settings.File{settings.Name: name} }
	for _, c := range []struct {
		text string
		want settings.File
	}{
		{"[cabinet]\nfree_play = no", paid},
		{"[cabinet]\nfree_play = 'Off'", paid},
		{"[cabinet]\nfree_play = 0", paid},
		{"[cabinet]\nfree_play = yes", settings.File{settings.FreePlay: "true"}},
		{"[game]\nlong_timers = ON", settings.File{"game.long_timers": "true"}},
		{"setup: yes", settings.File{settings.Setup: "true"}},
		{"[audio]\nvolume = 50%", half},
		{"[audio]\nvolume = 50 % # half", half},
		{"[audio]\nvolume = 050", half},
		{"// loud\n[audio] // sound\nvolume = 50 // quiet", half},
		{"[audio]\nvolume = \"50\"// quiet", half},
		{"[cabinet]\nname = AC//DC", named("AC//DC")},
		{"[input.gpio]\nup = GPIO12\ndown = \"bcm 13\"\n[output.gpio]\nstart_lamp = gpio_4", settings.File{"input.gpio.up": "12", "input.gpio.down": "13", settings.StartLamp: "4"}},
		{"[cabinet]\nmenu_pin = \"4 3 2 9\"", settings.File{settings.MenuPIN: "4329"}},
		{"[display]\nrotate = 90°\nmargin = 5%", settings.File{settings.Rotate: "90", settings.Margin: "5"}},
		{"[audio]\nvolume: 50", half},
		{"\"Audio\" . 'volume' : 50", half},
		{"; loud\n[audio] ; sound\nvolume = 50 ; a 5\" speaker", half},
		{"[audio] volume = 50", half},
		{"[audio]volume:50%;half\nattract = no", settings.File{settings.Volume: "50", settings.AttractSound: "false"}},
		{"\u200b[audio]\u00a0\nvolume\u00a0=\u00a050\u200b", half},
		{"［audio］\nvolume＝５０％", half},
		{"[game]\ndifficulty = \"ｅａｓｙ\"", settings.File{"game.difficulty": "easy"}},
		{"[display]\ndriver = KMS # fast", settings.File{settings.Driver: "kms"}},
		{"[audio]\noutput: hw:1,0", settings.File{settings.Output: "hw:1,0"}},
		{"[input]\nservice_chord = a + start", settings.File{settings.ServiceChord: "a+start"}},
		{"[cabinet]\nname = Bob's Bar: Two", named("Bob's Bar: Two")},
		{"[cabinet]\nname = The \"Best\" Bar", named(`The "Best" Bar`)},
		{"[cabinet]\nname: 1.50", named("1.50")},
		{"[cabinet]\nname = “Bob’s #1” # ours", named("Bob's #1")},
		{"[cabinet]\nname = \"BOB”", named("BOB")},
		{"[cabinet]\nname: \"A \\\"B\\\"; C\" ; ours", named(`A "B"; C`)},
		{"[cabinet]\nname = \"A\\B\"", named(`A\B`)},
		{"[cabinet]\nname = \"Straße\"", named("Straße")},
		{"[cabinet]\nname = Łęka", named("Leka")},
	} {
		if file := parse(c.text); !maps.Equal(file.Values, c.want) || len(file.Mistakes) > 0 {
			t.Errorf("%q: got %v with %v, want %v", c.text, file.Values, file.Mistakes, c.want)
		}
	}
}

func TestAnythingElseGetsItsLineAndTrueCause(t *testing.T) {
	const ansi = "the line is not UTF-8, so the file is probably in Windows-1252 (ANSI): save it as UTF-8"
	half := settings.File{settings.Volume: "50"}
	for _, c := range []struct {
		text, want string
		kept       settings.File
	}{
		{"audio.volume = 50\n[cabinet]\nname = \"Caf\xe9\"", "line 3: " + ansi, half},
		{"[cabinet]\nname = \x93BOB\x94", "line 2: " + ansi, nil},
		{"[cabinet]\nname = \x93BOB\x94 # ours", "line 2: " + ansi, nil},
		{"[display]\nrotate = 90\xb0", "line 2: " + ansi, nil},
		{"[audio]\nvolume\xa0= 5", "line 2: " + ansi, nil},
		{"[audio]\xa0", "line 1: " + ansi, nil},
		{"[audio]\nvolume = 500 # caf\xe9", `line 2: audio.volume cannot be "500"`, nil},

		{"[audio]\r\nvolume = 50\r\n\x00\x00\x00", "line 3: the file ends in NUL bytes", half},
		{"audio.volume = 50\ncabinet.coins_per_credit = 1\x00\x00\n", "line 2: the file ends in NUL bytes", half},
		{"[audio]\nvolume = 50\n# cut\x00\x00\na = 4", "the file is not plain text in UTF-8 (line 3 has a NUL byte)", nil},

		{"audio = { attract = maybe, volume = 50 }", `line 1: the brackets of "audio" cannot be read`, nil},
		{"audio = {\n volume = 50, # half\n attract = maybe\n}\n[audio]\nvolume = 50", `line 1: the brackets of "audio"`, half},
		{"audio = {\n volume = 50,\n attract = 5,\n}", `line 3: audio.attract cannot be "5"`, half},
		{"audio = { volume = 5", `line 1: the brackets of "audio"`, nil},
		{"audio = { volume = 5 } 0", `line 1: the brackets of "audio"`, nil},
		{"[cabinet]\nblocked_initials = [abc", `line 2: the brackets of "cabinet.blocked_initials"`, nil},
		{"[audio]\nvolume = [5%]", `line 2: the brackets of "audio.volume"`, nil},

		{"cabinet.name = 'The Very Long Name Of Our Bar'", `line 1: cabinet.name cannot be "The Very Long Name Of Our Bar", which takes 29 characters: use 1 to 24`, nil},
		{"cabinet.name = Œufs à la crème brûlée !", `line 1: cabinet.name cannot be "Œufs à la crème brûlée !", which takes 25 characters`, nil},
		{"cabinet.name = '₹1 Arcade'", `line 1: cabinet.name cannot be "₹1 Arcade", since the screen has no "₹"`, nil},

		{"[cabinet]\nname = Bar #1", `line 2: cabinet.name has a # and no quotes, so it could mean two things: write name = "Bar #1",`, nil},
		{"[cabinet]\nname = #1 Bar", `line 2: cabinet.name has a # and no quotes, so it could mean two things: write name = "#1 Bar",`, nil},
		{"[cabinet]\nname = The Long Name Of Our Bar; Grill", "line 2: cabinet.name has a ; and no quotes", nil},
		{"[cabinet]\nname = Al free_play = no", "line 2: cabinet.name has a = and no quotes", nil},
		{"[cabinet]\nname = \"Bar #1", `line 2: cabinet.name has a quote missing, or text outside its quotes: write name = "Bar #1"`, nil},
		{"[cabinet]\nname = 'Bob's Bar'", `line 2: cabinet.name has a quote missing, or text outside its quotes: write name = "Bob's Bar"`, nil},
		{"[cabinet]\nname = BOB\"", "line 2: cabinet.name has a quote missing", nil},

		{"[display]\nrotate = 90%", `line 2: display.rotate cannot be "90%"`, nil},
		{"[cabinet]\ncoins_per_credit = 2%", `line 2: cabinet.coins_per_credit cannot be "2%"`, nil},
		{"[input.keys]\na = ;", "line 2: input.keys.a has no value", nil},
	} {
		file := parse(c.text)
		if len(file.Mistakes) != 1 || !strings.HasPrefix(file.Mistakes[0].String(), c.want) || !maps.Equal(file.Values, c.kept) {
			t.Errorf("%q\n got %v %v\nwant %v [%s", c.text, file.Values, file.Mistakes, c.kept, c.want)
		}
	}
}

func TestControlsAreNeverGuessed(t *testing.T) {
	for _, heading := range []string{
		"[output.gpio2]", "[input.gpio.p9]", "[output]", "[input.gpio2]", "[input.gpio] p2", "[input.gpio#2]", "[[input.gpio]]",
		"[gpio]", "[input.keys.p9]", "[inptu]", "[]", "output.gpio2]", "input.gpio.p9", "input.keys:",
	} {
		file := parse("[input.gpio]\nb = 12\n" + heading + "\na = 4\ngpio.up = 7\ninput.gpio.down = 8\npreset = 'mk-arcade'\n[audio]\nvolume = 5")
		if !maps.Equal(file.Values, settings.File{"input.gpio.b": "12", settings.Volume: "5"}) ||
			len(file.Mistakes) != 1 || file.Mistakes[0].Line != 3 || !strings.Contains(file.Mistakes[0].Problem, "are skipped") {
			t.Errorf("%s: got %v with %v", heading, file.Values, file.Mistakes)
		}
	}
	if file := parse("[input.gpio]\np9 = {\na = 4\nb = five\n}"); len(file.Values) > 0 || len(file.Mistakes) != 1 {
		t.Errorf("an unknown inline table gave %v with %v", file.Values, file.Mistakes)
	}
}

// The forgiving rule would read each of these lines otherwise.
func TestTOMLMeansWhatItMeantToTheFirstRelease(t *testing.T) {
	for text, want := range map[string]string{
		"name = 7 #1": "7", "name = 1.50": "1.5", "name = 0x10": "16", "name = True": "true", `name = "Bar" #1`: "Bar", "name = '''Al's'''": "Al's",
	} {
		if file := parse("[cabinet]\n" + text); file.Values[settings.Name] != want || len(file.Mistakes) > 0 {
			t.Errorf("%s: got %v with %v, want %q", text, file.Values, file.Mistakes, want)
		}
	}
}

func TestAPriceInBrokenBracketsDoesNotMakeGamesFree(t *testing.T) {
	file := parse("cabinet = { free_play = false, name = THE BAR }\ncoins = { value = 0.50, price = £1 }")
	stored, _ := schema.Update(settings.Stored{}, file)
	if s := schema.Effective(stored); s.FreePlay || s.Lacks == "" || len(file.Mistakes) != 2 {
		t.Errorf("free play is %v, %q is lacking, and the mistakes are %v", s.FreePlay, s.Lacks, file.Mistakes)
	}
}
