package flash

import (
	"image"
	"iter"
)

const (
	maxSide = 320
	// A window is tried at every position, so that no flash hides across a border.
	maxWindows = maxSide - Window + 1
)

// grid has a number for each pixel.
type grid [maxSide][maxSide]int32

// windows yields the top of each row of windows in a picture, and the sum in each of them.
func (g *grid) windows(size image.Point) iter.Seq2[int, []int32] {
	return func(yield func(int, []int32) bool) {
		var columns [maxSide]int32
		sums := make([]int32, size.X-Window+1)
		for y := range size.Y {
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
			if !yield(top, sums) {
				return
			}
			for x, n := range &g[top] {
				columns[x] -= n
			}
		}
	}
}
