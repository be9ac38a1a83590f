package folder

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

type files map[string]string

func (f files) find(t *testing.T, room int) []*Folder {
	t.Helper()
	dir := t.TempDir()
	for name, text := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	return Find(dir, []string{"kiosk"}, room)
}

func TestAGameFileIsReadAsForgivinglyAsTheCabinets(t *testing.T) {
	want := settings.Guest{
		Name: "MOON JAM", Run: []string{"love", "moon jam.love", "--x=a b", "$HOME;", ""}, Picture: "title.png", Players: 2, Credits: 2, Minutes: 5, IdleSeconds: 30, Window: true,
		Keys: map[input.Button]input.Code{input.A: 57, input.Start: 28, input.P2 + input.Up: 17},
	}
	const run = `run = "love 'moon jam.love' --x='a b' $HOME; ''" # in the folder`
	for _, text := range []string{
		"name = \"MOON JAM\"\n" + run + "\npicture = 'title.png'\nplayers = 2\ncredits = 2\nminutes = 5\nidle_seconds = 30\nwindow = true\n[keys]\na = \"space\"\nstart = \"enter\"\np2.up = \"w\"",
		"\ufeffName: “MOON JAM”\r\n" + run + "\r\npicture = title.png\r\nPLAYERS = \"2\"\r\ncredits = 2 credits\r\nminutes = 5 ; or so\r\nidle_seconds=30\r\nwindow = Yes\r\n[Keys]\r\nA = Space\r\nstart = return\r\n[keys.p2]\r\nup = W\r\n",
	} {
		if f := (files{"jam/game.toml": text}).find(t, 1)[0]; !reflect.DeepEqual(f.Guest, want) || f.Fault != nil || f.Mistakes != nil {
			t.Errorf("%q gives %+v", text, f)
		}
	}
}

func TestWhichFoldersAreGuests(t *testing.T) {
	const good = "run = x"
	var got []string
	for _, f := range (files{
		"Moon's Café 2/game.toml": good, "moons cafe 2/x": "", "pong/game.toml": good, "Pong!/game.toml": good, "kiosk/game.toml": good, "月/game.toml": good, "a.love": "", "README.txt": "",
		".Trashes/x": "", "__MACOSX/x": "", "SuperRacer-1.4.0-linux-arm64/game.toml": good, "y/game.toml": good, "z/game.toml": good,
	}).find(t, 3) {
		reason, _, _ := strings.Cut(fmt.Sprint(f.Fault), ":")
		got = append(got, fmt.Sprintf("%s|%s|%s", f.Program, f.Name, reason))
	}
	want := []string{
		"||it is a file", "|KIOSK|another game is known as kiosk too", "moons-cafe-2|MOON'S CAFÉ 2|<nil>", "|MOONS CAFE 2|it has no game.toml",
		"|PONG|another game is known as pong too", "|PONG!|another game is known as pong too", "superracer-1-4-0-linux-ar|SUPERRACER-1.4.0-LINUX-A|<nil>",
		"y|Y|<nil>", "|Z|the cabinet has as many games as it can", "||its name has no Latin letter or digit",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func pictures(t *testing.T) (asPNG, asJPEG string) {
	t.Helper()
	var first, second bytes.Buffer
	picture := image.NewGray(image.Rect(0, 0, 40, 30))
	if err := errors.Join(png.Encode(&first, picture), jpeg.Encode(&second, picture, nil)); err != nil {
		t.Fatal(err)
	}
	return first.String(), second.String()
}

func TestWhatIsWrongWithAFolder(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("programs are examined only on Linux")
	}
	system, err := os.ReadFile("/bin/ls")
	if err != nil {
		t.Fatal(err)
	}
	program, script := string(system), "#!/bin/sh\n"
	asPNG, asJPEG := pictures(t)
	const afterHeader = 33
	huge := []byte(asJPEG)
	copy(huge[bytes.Index(huge, []byte{0xff, 0xc0})+5:], "\x7f\x00\x7f\x00")
	for _, c := range []struct {
		toml, program, picture string
		playable               bool
		want                   string
	}{
		{"run = it", program, asPNG, true, ""},
		{"run = ./it --save new.txt", script, asJPEG, true, ""},
		{"run = sh it", "", asPNG[:afterHeader] + "\x00\x00\x00\x01iCCPxBAD!" + asPNG[afterHeader:], true, ""},
		{"run = absent", "", asPNG, false, `there is no program "absent"`},
		{"run = sh absent.love", "", asPNG, false, `there is no file "absent.love"`},
		{"run = it", strings.Replace(program, "libc.so.6", "libq.so.6", 1), asPNG, false, "a library that is missing, libq.so.6"},
		{"run = it", strings.Replace(program, "GLIBC_2.", "GLIBC_9.", 1), asPNG, false, "a newer library than this system has, GLIBC_9."},
		{"run = it", program[:18] + "\x28\x00" + program[20:], asPNG, false, "the wrong processor, 32-bit arm"},
		{"run = it\nprice = 3", script, asPNG, false, "write credits"},
		{"run = it\ntagline = ← to move", script, asPNG, true, `the screen has no "←"`},
		{`run = "bin\tool"`, script, asPNG, false, "not by a backslash"},
		{"run = sh it.sh", "exit\r\n", asPNG, false, "Windows line ends"},
		{"run = my it", script, asPNG, false, "single quotes"},
		{"run = it", "MZ", asPNG, false, "a program for Windows"},
		{"run = it", "PK", asPNG, false, "name the program that plays it first"},
		{"run = it", "#!/bin/sh\r\n", asPNG, false, "Windows line ends"},
		{"run = it", "#!/usr/bin/env absent\n", asPNG, false, "needs absent, which is missing"},
		{"run = it", script, "GIF89a", true, "it is not a PNG or a JPEG"},
		{"run = it", script, asPNG[:50], true, "it is damaged"},
		{"run = it", script, string(huge), true, "it has 32512x32512 pixels"},
		{"name = x", "", asPNG, false, "does not say what to run"},
		{`run = "it 'a"`, script, asPNG, false, "the line for run"},
		{"run = it\ncredits = lots", script, asPNG, false, "the line for credits"},
		{"run = it\nminuts = 5", script, asPNG, false, `there is no setting "minuts": write minutes`},
		{"run = it\n[keys]\nminutes = 5", script, asPNG, false, "move the line above the first heading"},
		{"run = it\nplayers = 5", script, asPNG, true, "line 3: players cannot be"},
		{"run = it\na = space", script, asPNG, true, "move the line under [keys]"},
		{"run = it\n[keys]\na = code99", script, asPNG, true, "keys.a cannot be"},
		{"run = it\n[keys]\ncoin = 5", script, asPNG, true, `there is no setting "coin" under [keys]`},
		{"run = it\n[player2]\nup = w", script, asPNG, true, "write [keys.p2]"},
		{"run = it\n[input.keys]\nup = w", script, asPNG, true, "write [keys]"},
		{"[game]\nrun = it", script, asPNG, true, "remove the line, or use one of [keys]"},
	} {
		f := (files{"g/game.toml": "picture = p\n" + c.toml, "g/it": c.program, "g/it.sh": c.program, "g/my it": c.program, "g/p": c.picture}).find(t, 1)[0]
		r := f.Examine(t.Context(), false)
		got := strings.Join(r.Warnings(f), "\n")
		if (r.Fault == nil) != c.playable || !strings.Contains(got, c.want) || c.want == "" && (got != "" || r.Picture == nil) {
			t.Errorf("%q: want playable %t and %q, got %q", c.toml, c.playable, c.want, got)
		}
	}
	for name, want := range map[string]string{"g/x": "it has no game.toml", "g/game.toml.txt": "is named game.toml.txt", "g/g/game.toml": "one folder too deep"} {
		if f := (files{name: "run = x"}).find(t, 1)[0]; !strings.Contains(fmt.Sprint(f.Fault), want) {
			t.Errorf("%s: %v", name, f.Fault)
		}
	}
}

func FuzzGameFile(f *testing.F) {
	f.Add("run = x\n[keys.p2]\na = b\nsetup = true\n[games.x]\nprice = 1\n[spinner]\n[]\n[sound]\nx.y.z = {")
	f.Fuzz(func(t *testing.T, text string) {
		found := files{"g/game.toml": text}.find(t, 1)[0]
		if _, err := settings.FitName(found.Name); err != nil || found.Fault == nil && len(found.Run) == 0 {
			t.Errorf("%+v, %v", found, err)
		}
	})
}

func TestAPhotographIsUpright(t *testing.T) {
	stored, file := image.NewGray(image.Rect(0, 0, 16, 8)), new(bytes.Buffer)
	draw.Draw(stored, image.Rect(0, 0, 8, 4), image.White, image.Point{}, draw.Src)
	if err := jpeg.Encode(file, stored, nil); err != nil {
		t.Fatal(err)
	}
	// Where the white corner is: a phone that is held upright writes 6, for a quarter turn clockwise.
	for held, corner := range map[byte]image.Point{1: {0, 0}, 3: {15, 7}, 6: {7, 0}, 8: {0, 15}} {
		exif := "\xff\xe1\x00\x1eExif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(held) + "\x00\x00"
		f := (files{"g/game.toml": "picture = p", "g/p": file.String()[:2] + exif + file.String()[2:]}).find(t, 1)[0]
		picture := f.Examine(t.Context(), false).Picture
		if light, _, _, _ := picture.At(corner.X, corner.Y).RGBA(); light < 0xc000 || !corner.In(picture.Bounds()) {
			t.Errorf("held as %d, %v of %v is dark", held, corner, picture.Bounds())
		}
	}
}

func FuzzOrientation(f *testing.F) {
	f.Add([]byte("Exif\x00\x00II*\x00\xff\xff\xff\xff"))
	f.Add([]byte("Exif\x00\x00II*\x00\x08\x00\x00\x00\xff\xff\x12\x01"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if orientationOf(file) != 0 && !bytes.Contains(file, []byte("Exif")) {
			t.Error("it has no Exif")
		}
	})
}

func TestArtStandsOutFromWhatIsTransparent(t *testing.T) {
	for ink, wantLight := range map[color.Color]bool{color.Black: true, color.White: false} {
		art := image.NewNRGBA(image.Rect(0, 0, 2, 1))
		art.Set(0, 0, ink)
		if behind, _, _, _ := shown(art, 0).At(1, 0).RGBA(); behind > 0x8000 != wantLight {
			t.Errorf("behind %v is %x", ink, behind)
		}
	}
}
