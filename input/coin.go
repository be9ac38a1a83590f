package input

import "time"

// A pulse on the Coin switch counts if its width is within these limits. Coin
// acceptors pulse for 20 to 500 ms. Static is shorter, and a jam is longer.
const (
	MinCoinPulse = 15 * time.Millisecond
	MaxCoinPulse = 600 * time.Millisecond
)
