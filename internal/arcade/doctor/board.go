package doctor

import (
	"fmt"
	"strconv"
)

// hotDegrees is where a Pi starts to slow itself down, in Celsius.
const hotDegrees = 80

// Board is what a Pi's sensors say. A reading is nil on a machine without that sensor.
type Board struct {
	// Undervoltage is the alarm that the kernel renews every two seconds.
	Undervoltage *bool
	Celsius      *float64
}

// ReadBoard reads this machine's sensors.
func ReadBoard() Board { return thisMachine().board() }

// Hot reports whether the processor is slowing itself down.
func (b Board) Hot() bool { return b.Celsius != nil && *b.Celsius >= hotDegrees }

func (m machine) board() (b Board) {
	if alarm, err := strconv.ParseBool(m.sensor("sys/class/hwmon/hwmon*", "name", "rpi_volt", "in0_lcrit_alarm")); err == nil {
		b.Undervoltage = &alarm
	}
	if millidegrees, err := strconv.Atoi(m.sensor("sys/class/thermal/thermal_zone*", "type", "cpu-thermal", "temp")); err == nil {
		b.Celsius = new(float64(millidegrees) / 1000)
	}
	return b
}

func (b Board) power() Finding {
	switch low := b.Undervoltage; {
	case low == nil:
		return skipped("this machine has no undervoltage sensor", "")
	case *low:
		return failed("the voltage is too low, which slows the game and can damage the card",
			"use the official power supply for this Pi, and give lamps and coin acceptors their own")
	}
	return ok("no undervoltage just now")
}

func (b Board) temperature() Finding {
	if b.Celsius == nil {
		return skipped("this machine has no temperature sensor that the game reads", "")
	}
	reading := fmt.Sprintf("the processor is at %d C", int(*b.Celsius))
	if b.Hot() {
		return failed(reading+", hot enough to slow down", "give the cabinet air holes, a heat sink or a fan")
	}
	return ok(reading)
}

// sensor returns a reading of the sensor whose label file says label, or "".
// Sensors' numbers change between boots.
func (m machine) sensor(pattern, labelFile, label, readingFile string) string {
	for _, dir := range m.glob(pattern) {
		if m.read(dir+"/"+labelFile) == label {
			return m.read(dir + "/" + readingFile)
		}
	}
	return ""
}
