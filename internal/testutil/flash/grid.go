package flash

import (
	"iter"

	"github.com/kiosk/kiosk/display"
)

// A window is tried at every position, so that no flash hides across a border.
const (
	windowsAcross = display.Width - Window + 1
	windowsDown   = display.Height - Window + 1
)

// grid has a number for each pixel.
type grid [display.Height][display.Width]int32

// windows yields the top of each row of windows, and the sum in each of them.
func (g *grid) windows() iter.Seq2[int, *[windowsAcross]int32] {
	return func(yield func(int, *[windowsAcross]int32) bool) {
		var columns [display.Width]int32
		var sums [windowsAcross]int32
		for y := range g {
			for x, n := range &g[y] {
				columns[x] += n
			}
			top := y - Window + 1
			if top < 0 {
				continue
			}
			var sum int32
			for _, n := range columns[:Window-1] {
				sum += n
			}
			for left := range sums {
				sum += columns[left+Window-1]
				sums[left] = sum
				sum -= columns[left]
			}
			if !yield(top, &sums) {
				return
			}
			for x, n := range &g[top] {
				columns[x] -= n
			}
		}
	}
}
