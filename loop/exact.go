package loop

import (
	"math"
	"math/bits"
	"time"
)

// scaler multiplies by num/den and carries what is left over into the next
// call, so that no time is lost to rounding.
type scaler struct{ num, den, carry int64 }

// scale takes no negative x, and saturates.
func (s *scaler) scale(x int64) int64 {
	hi, lo := bits.Mul64(uint64(x), uint64(s.num))
	lo, over := bits.Add64(lo, uint64(s.carry), 0)
	hi += over
	if hi >= uint64(s.den) {
		return math.MaxInt64
	}
	quotient, rest := bits.Div64(hi, lo, uint64(s.den))
	s.carry = int64(rest)
	return int64(min(quotient, math.MaxInt64))
}

// mulDiv returns x*num/den for numbers that are not negative, and saturates.
func mulDiv(x, num, den int64) int64 {
	s := scaler{num: num, den: den}
	return s.scale(x)
}

// add takes no negative b, and saturates.
func add(a, b int64) int64 {
	if a > math.MaxInt64-b {
		return math.MaxInt64
	}
	return a + b
}

// since returns the time from then to now, or 0 if that is backwards.
func since(then, now time.Duration) int64 {
	if now <= then {
		return 0
	}
	return int64(min(uint64(now)-uint64(then), math.MaxInt64))
}

func roundDiv(a, b int64) int64 { return add(a, b/2) / b }

func abs(a int64) int64 { return max(a, -a) }
