package config_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// typeLine writes a setting in one of the ways that people do.
func typeLine(r *rand.Rand, key *settings.Key, value string) string {
	switch {
	case key.Kind == settings.Flag && value == "true":
		value = pick(r, value, "True", "yes", "ON")
	case key.Kind == settings.Flag:
		value = pick(r, value, "FALSE", "No", "off")
	case key.ID == settings.Volume || key.ID == settings.Margin:
		value += pick(r, "", "%", " %")
	case key.ID == settings.Rotate:
		value += pick(r, "", "°")
	}
	note := pick(r, "", " # a = 5", " ; it's \"ours\"", "#£1")
	quotes := pick(r, [2]string{}, [2]string{`"`, `"`}, [2]string{"“", "”"}, [2]string{"„", "“"}, [2]string{`"`, "”"})
	if key.ID == settings.Name && quotes[0] == "" {
		note = "" // it could be part of the name
	}
	_, name := key.ID.Split()
	return pick(r, name, strings.ToUpper(name), "\t"+name) + pick(r, " = ", "=", ": ", "\u00a0=\t") + quotes[0] + value + quotes[1] + note
}

func typeFile(r *rand.Rand, values settings.File) string {
	var text, table string
	lineEnd := pick(r, "\n", "\r\n", "\r")
	keys := slices.Clone(schema.Keys)
	r.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
	for _, key := range keys {
		if home, _ := key.ID.Split(); home != table {
			table = home
			text += "[" + table + "]" + pick(r, lineEnd, " ", " ; note"+lineEnd)
		}
		text += typeLine(r, key, values[key.ID]) + lineEnd
	}
	return text
}

func TestNoWayOfTypingAndSavingIsMisread(t *testing.T) {
	want := parse(config.Text(schema, fixtureSettings)).Values
	want[settings.Players], want[settings.SeatPortID(1)] = "2", "usb-0000:01:00.0-1.2"
	want["games.kiosk.credits"] = "2"
	want[settings.PinID(input.P2+input.A)], want[settings.KeyID(input.P2+input.B)] = "18", "k"
	want[settings.KeyID(input.P4+input.F)], want[settings.SpinnerIDsOf(2).Speed] = "m", "250"
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		text := typeFile(r, want)

		saved := pick(r, unicode.UTF8, unicode.UTF8BOM,
			unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM))
		if file := parse(must(saved.NewEncoder().String(text))); !maps.Equal(file.Values, want) || len(file.Mistakes) > 0 {
			t.Fatalf("seed %d, in %v: got %v with %v from %q", seed, saved, file.Values, file.Mistakes, text)
		}

		ansi := parse(must(encoding.ReplaceUnsupported(charmap.Windows1252.NewEncoder()).String(text)))
		for id, value := range ansi.Values {
			if value != want[id] {
				t.Fatalf("seed %d, in Windows-1252: %s is %q, from %q", seed, id, value, text)
			}
		}
		if lost := len(want) - len(ansi.Values); lost != len(ansi.Mistakes) {
			t.Fatalf("seed %d, in Windows-1252: %d lines are lost, with %v", seed, lost, ansi.Mistakes)
		}
		for _, m := range ansi.Mistakes {
			if !strings.Contains(m.Problem, "Windows-1252") {
				t.Fatalf("seed %d, in Windows-1252: the cause given is %v, from %q", seed, m, text)
			}
		}
	}
}
