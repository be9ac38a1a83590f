package flash

import "math"

// unit is a level of 1. Levels are whole numbers so that running sums do not drift.
const unit = 100_000

// A measure says which changes of level are swings.
type measure struct {
	step    int32 // the least that counts
	ceiling int32 // the lower level must be under this
}

const light, red = 0, 1

var measures = [...]measure{light: {0.1 * unit, 0.8 * unit}, red: {20 * unit, math.MaxInt32}}

// swings follows one level through time.
type swings struct {
	low, high int32 // the range since the last swing
	rising    bool  // the way of the last swing
	seen      uint8 // how many times are filled
	times     [MaxSwings + 1]int32
}

// see notes a level, and reports whether it completes a swing.
func (s *swings) see(level int32, m measure, frame int32) bool {
	if frame == 0 {
		s.low, s.high = level, level
	}
	s.low, s.high = min(s.low, level), max(s.high, level)
	rose := level-s.low >= m.step && s.low < m.ceiling && (s.seen == 0 || !s.rising)
	fell := s.high-level >= m.step && level < m.ceiling && (s.seen == 0 || s.rising)
	if !rose && !fell {
		return false
	}
	copy(s.times[1:], s.times[:])
	s.low, s.high, s.rising, s.times[0] = level, level, rose, frame
	s.seen = min(s.seen+1, MaxSwings+1)
	return true
}

// lately counts the swings of the last second, up to one too many.
func (s *swings) lately(frame int32) (n int) {
	for n < int(s.seen) && frame-s.times[n] < Hz {
		n++
	}
	return n
}
