package menu

import (
	"slices"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

func TestNeighbour(t *testing.T) {
	schema, err := settings.NewSchema("kiosk", "ANY", settings.Game{Program: "kiosk", Needs: controls.Needs{Players: 1}})
	if err != nil {
		t.Fatal(err)
	}
	volumes, turns := schema.Find(settings.Volume).Choices, schema.Find(settings.Rotate).Choices
	got := []string{
		neighbour(volumes, "0", -1), neighbour(volumes, "100", 1), neighbour(volumes, "42", -1), neighbour(volumes, "40", 1),
		neighbour(turns, "270", 1), neighbour(turns, "0", -1), neighbour([]string{"auto", "usb", "off"}, "gone", 1),
	}
	if want := []string{"0", "100", "40", "45", "0", "270", "usb"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
