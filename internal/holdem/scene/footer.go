package scene

import (
	"image"
	"strconv"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
)

// blinkingRamp is the colour of words that ask the player to act.
func (f *frame) blinkingRamp() *art.Ramp { return ifElse(f.blink(), art.Golden, art.Silver) }

const footerTop = 166

// footer says how to start. It drifts, so that it does not burn in.
func (f *frame) footer() {
	const y = footerTop
	x := centreX + f.sway(20*time.Second, 6, 0) + f.refusalShake()
	if f.v.CanStart() && !f.v.ShortForTwo {
		f.control(image.Pt(x-58, y-1), buttonA, f.periods(500*ms))
		f.bold(x+6, y, "PRESS TO START", f.blinkingRamp())
	} else {
		var buffer [24]byte
		forTwo := append(strconv.AppendInt(append(buffer[:0], "2 PLAYERS: "...), int64(2*max(f.v.Price, 1)), 10), " CREDITS"...)
		words := ifElse(f.v.ShortForTwo, string(forTwo), ifElse(f.v.OutOfOrder, "NO COINS PLEASE", "INSERT COIN"))
		left := x - 4 - f.art.Bold.Width(words)/2
		f.put(left-10, y+1, f.art.Coin.Loop(f.periods(150*ms)))
		f.art.Bold.Text(f.c, left, y, words, display.Left, f.blinkingRamp())
	}
	f.credits(x+150, y+2, display.Right)
}

// credits draws the price or the credit in hand, with a hop as a coin goes in.
func (f *frame) credits(x, y int, align display.Align) {
	t := f.progress(f.coinAt, 400*ms)
	f.label(x, y-scale(5, parabola(t)), f.v.CreditText, align, ifElse(t < 1, art.Lemon, art.Paper))
}
