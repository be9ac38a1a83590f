package config_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/")

// expectSection compares what stands between a page's two marks with want.
func expectSection(t *testing.T, page, want string) {
	t.Helper()
	const begin, end = "<!-- go test ./internal/arcade/config -update writes this part. -->\n", "<!-- End of that part. -->\n"
	path := "../../../docs/" + page
	before, rest, _ := strings.Cut(string(must(os.ReadFile(path))), begin)
	got, after, marked := strings.Cut(rest, end)
	switch {
	case !marked:
		t.Errorf("%s has lost its marks", page)
	case *update:
		if err := os.WriteFile(path, []byte(before+begin+want+end+after), 0o644); err != nil {
			t.Error(err)
		}
	case got != want:
		t.Errorf("%s differs from the code: run go test ./internal/arcade/config -update", page)
	}
}

func TestTheReferenceListsEverySetting(t *testing.T) {
	var want strings.Builder
	for _, table := range config.UsualTables(schema) {
		if strings.HasSuffix(table, ".p2") { // which the page describes with the later seats'
			continue
		}
		fmt.Fprintf(&want, "\n### `[%s]`\n\n| Setting and default | Values | Meaning |\n|---|---|---|\n", table)
		var above string
		for _, k := range config.KeysOf(schema, table) {
			allowed := k.Allowed
			if allowed == above && len(allowed) > len("true or false") {
				allowed = "the same"
			}
			above = k.Allowed
			fmt.Fprintf(&want, "| `%s` | %s | %s |\n", k.Line(k.Default), allowed, k.Help)
		}
	}
	expectSection(t, "settings.md", want.String()+"\n")
}

func TestTheWiringPageListsThePresets(t *testing.T) {
	var want strings.Builder
	want.WriteString("\n| Control | `default` | `mk-arcade` |\n|---|---|---|\n")
	for b := range input.Service + 1 {
		fmt.Fprintf(&want, "| %v |", b)
		for _, preset := range []settings.Preset{settings.DefaultWiring, settings.MKArcade} {
			name := "none"
			if pins, _ := preset.Wiring(); pins[b] != 0 {
				name = settings.SwitchName(input.Switch{Source: input.GPIO, Code: pins[b]})
			}
			fmt.Fprintf(&want, " %s |", name)
		}
		want.WriteString("\n")
	}
	expectSection(t, "wiring.md", want.String()+"\n")
}

func TestTheDiagramShowsTheDefaultWiring(t *testing.T) {
	diagram := string(must(os.ReadFile("../../../docs/img/header.svg")))
	for b := range input.Service + 1 {
		bcm := schema.Defaults().Pins[b]
		if want := fmt.Sprintf("<title>Pin %d: GPIO%d, %v</title>", settings.HeaderPin(bcm), bcm, b); !strings.Contains(diagram, want) {
			t.Errorf("the diagram lacks %s", want)
		}
	}
}
