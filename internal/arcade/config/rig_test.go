package config_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/holdem"
)

// schema is that of HOLD 'EM OFF, which the manual and the fixture describe.
var schema = schemaOf(holdem.Title())

func schemaOf(title arcade.Title) *settings.Schema {
	var keys []*settings.Key
	for _, setting := range title.Settings {
		switch s := setting.(type) {
		case arcade.Choice:
			keys = append(keys, settings.GameChoice(s.Name, s.Label, s.Help, s.Default, s.Choices))
		case arcade.Toggle:
			keys = append(keys, settings.GameToggle(s.Name, s.Label, s.Help, s.Default))
		case arcade.Number:
			keys = append(keys, settings.GameNumber(s.Name, s.Label, s.Help, s.Default, s.Min, s.Max, s.Step))
		default:
			panic(fmt.Sprintf("%T is a new kind of setting", s))
		}
	}
	return must(settings.NewSchema(title.Program, title.Name, settings.Game{Program: title.Program, Needs: controls.Needs{Players: 1}, Keys: keys}))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text string) settings.Reading { return config.Parse(schema, []byte(text)) }

func expectSettings(t *testing.T, file settings.Reading, want *settings.Settings) {
	t.Helper()
	if got := schema.Resolve(file.Values, nil); !reflect.DeepEqual(got, want) || len(file.Mistakes) > 0 {
		t.Errorf("got  %+v\nwant %+v\nmistakes %v", got, want, file.Mistakes)
	}
}
