package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/input"
)

// The cabinet's own outputs. A game's lamps are beside them.
const (
	StartLamp  ID = outputTable + "start_lamp"
	CoinMeter  ID = outputTable + "coin_meter"
	CoinEnable ID = outputTable + "coin_enable"
)

const outputTable = "output.gpio."

// OutputPins holds the BCM number of each output that has one.
type OutputPins map[ID]input.Code

func (id ID) isOutput() bool { return strings.HasPrefix(string(id), outputTable) }

// LampID returns the key that holds the pin of a game's lamp.
func LampID(name string) ID { return ID(outputTable + name + "_lamp") }

// GameLamp makes the setting for the pin of a game's lamp.
func GameLamp(name string) *Key {
	return outputKey(LampID(name), "The GPIO pin that is high while the game lights this lamp.")
}

func outputKeys() []*Key {
	return []*Key{
		outputKey(StartLamp, "The GPIO pin that blinks while Start would begin a game."),
		outputKey(CoinMeter, "The GPIO pin that pulses once for each coin, or with a price for each meter_unit."),
		outputKey(CoinEnable, "The GPIO pin that is high only while a coin can be kept."),
	}
}

func outputKey(id ID, help string) *Key {
	// Resistors on the board hold the pins below this high whenever the game is not running.
	const lowest = 4
	_, name := id.Split()
	return &Key{
		ID: id, Kind: Number, Default: "0", Help: help, Label: Capitalise(strings.ReplaceAll(name, "_", " ")),
		Allowed: "a BCM number from 4 to 27, or 0 for none",
		canon:   pinFrom(lowest),
		whyNot:  whyNotPin,
		get:     func(s *Settings) string { return strconv.Itoa(int(s.Outputs[id])) },
		set: func(s *Settings, value string) {
			if delete(s.Outputs, id); value != "0" {
				s.Outputs[id] = input.Code(atoi(value))
			}
		},
	}
}

// dropBusyOutputs leaves each pin to a control that has it, or else to the first output.
// A pin that is driven high while a switch grounds it is a short circuit.
func (s *Schema) dropBusyOutputs(result *Settings, switches []input.Code) {
	for _, k := range s.Outputs {
		pin, wired := result.Outputs[k.ID]
		if wired && slices.Contains(switches, pin) {
			delete(result.Outputs, k.ID)
			result.Ignored = append(result.Ignored,
				fmt.Sprintf("%s is off, since GPIO %d has another use. Give it another pin in kiosk.toml.", k.Label, pin))
		}
		switches = append(switches, pin)
	}
}
