// Package coin has the limits of a coin acceptor's pulse, for the latch and the operator's screens.
package coin

import "time"

// A pulse on the Coin switch counts if its width is within these limits. Coin
// acceptors pulse for 20 to 500 ms. Static is shorter, and a jam is longer.
const (
	MinPulse = 15 * time.Millisecond
	MaxPulse = 600 * time.Millisecond
)
