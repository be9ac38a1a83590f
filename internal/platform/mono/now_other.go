//go:build !unix

package mono

import "time"

var start = time.Now()

// Now returns the time since the program began. No device here has a clock to match.
func Now() time.Duration { return time.Since(start) }
