package doctor

import (
	"fmt"
	"strconv"
)

// hotDegrees is where a Pi starts to slow itself down, in Celsius.
const hotDegrees = 80

// power reads the Pi's undervoltage alarm, which the kernel renews every two seconds.
func (m machine) power() Finding {
	switch m.sensor("sys/class/hwmon/hwmon*", "name", "rpi_volt", "in0_lcrit_alarm") {
	case "0":
		return ok("no undervoltage just now")
	case "1":
		return failed("the voltage is too low, which slows the game and can damage the card",
			"use the official power supply for this Pi, and give lamps and coin acceptors their own")
	}
	return skipped("this machine has no undervoltage sensor", "")
}

func (m machine) temperature() Finding {
	millidegrees, err := strconv.Atoi(m.sensor("sys/class/thermal/thermal_zone*", "type", "cpu-thermal", "temp"))
	if err != nil {
		return skipped("this machine has no Raspberry Pi temperature sensor", "")
	}
	reading := fmt.Sprintf("the processor is at %d C", millidegrees/1000)
	if millidegrees >= hotDegrees*1000 {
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
