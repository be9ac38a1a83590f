// Package legible reads the game's lettering off screenshots, for tests that
// watch a real screen from outside.
package legible

import (
	"image"
	"image/color"

	"github.com/kiosk/kiosk/display"
)

// Shows reports whether a screenshot holds one line of text in the game's font,
// in any one colour and at any size up to 3. The canvas must fill the screenshot,
// upright and at a whole scale.
func Shows(shot *image.RGBA, text string) bool {
	return ShowsAt(shot, shot.Rect.Dx()/display.Width, text)
}

// ShowsAt is [Shows] for a canvas of any size, at a known scale.
func ShowsAt(shot *image.RGBA, scale int, text string) bool {
	for size := 1; size <= 3; size++ {
		ink, paper := letterShapes(text, size)
		for y := range shot.Rect.Dy() / scale {
			for x := range shot.Rect.Dx() / scale {
				if matches(shot, scale, image.Pt(x, y), ink, paper) {
					return true
				}
			}
		}
	}
	return false
}

// letterShapes splits the box around some text into its own pixels and the rest.
func letterShapes(text string, size int) (ink, paper []image.Point) {
	var canvas display.Canvas
	pen := display.Pen{Color: 1, Size: size}
	canvas.Text(0, 0, text, pen)
	for y := range display.CapHeight * size {
		for x := range min(pen.Width(text), display.Width) {
			if canvas.Pix[y][x] == pen.Color {
				ink = append(ink, image.Pt(x, y))
			} else {
				paper = append(paper, image.Pt(x, y))
			}
		}
	}
	return ink, paper
}

func matches(shot *image.RGBA, scale int, corner image.Point, ink, paper []image.Point) bool {
	at := func(p image.Point) color.RGBA {
		p = p.Add(corner).Mul(scale)
		return shot.RGBAAt(p.X, p.Y)
	}
	pen := at(ink[0])
	for i := range max(len(ink), len(paper)) { // together, to fail early on a plain ground
		if i < len(ink) && at(ink[i]) != pen || i < len(paper) && at(paper[i]) == pen {
			return false
		}
	}
	return true
}
