package bench

import (
	"fmt"
	"os"
	"strings"
)

// peakMemory returns the most bytes that have been resident. Getrusage would
// give those of the program that started this one, if they were more.
func peakMemory() (int64, error) {
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		return 0, err
	}
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes int64
	_, err = fmt.Sscan(peak, &kibibytes)
	return kibibytes << 10, err
}
