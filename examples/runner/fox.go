package main

import (
	"image"

	"github.com/kiosk/kiosk/display/tiled"
	"github.com/kiosk/kiosk/input"
)

// px is a pixel. Positions and speeds are in parts of one, since replays need whole numbers.
const px = 16

const (
	runSpeed, crawlSpeed, dashSpeed = 2 * px, px, 4 * px
	grip, slideGrip                 = 4, 1
	jumpSpeed, gravity              = 5*px + 4, 4
	dashTicks, dashRest             = 14, 70
	// A jump still counts so many ticks after the edge, or before the landing.
	grace = 6
)

type fox struct {
	at, speed image.Point // of the point between its feet
	facing    int         // 1 or -1
	sliding   bool
	// These count ticks down.
	footing, wantsJump, dash int
}

func (f *fox) box() image.Rectangle {
	height := 18
	if f.sliding {
		height = 10
	}
	return image.Rect(-5, -height, 5, 0).Add(f.at.Div(px))
}

func (f *fox) onGround() bool { return f.footing == grace }
func (f *fox) dashing() bool  { return f.dash > dashRest-dashTicks }

// touching returns a pixel of a box that is on a tile of some class. The box may be up to two tiles each way.
func touching(ground *tiled.Layer, box image.Rectangle, class string) (image.Point, bool) {
	for _, y := range [...]int{box.Min.Y, (box.Min.Y + box.Max.Y) / 2, box.Max.Y - 1} {
		for _, x := range [...]int{box.Min.X, box.Max.X - 1} {
			if tile := ground.TileAt(x, max(y, 0)); tile != nil && tile.Class == class {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}

func blocked(ground *tiled.Layer, box image.Rectangle) bool {
	_, solid := touching(ground, box, "solid")
	return solid || box.Min.X < level.Bounds.Min.X || box.Max.X > level.Bounds.Max.X
}

// steer returns the name of the sound that it makes, if any.
func (f *fox) steer(in input.State, ground *tiled.Layer) (sound string) {
	f.footing, f.wantsJump, f.dash = max(f.footing-1, 0), max(f.wantsJump-1, 0), max(f.dash-1, 0)
	f.sliding = false // to see if there is room to stand
	f.sliding = in.Held.Has(input.B) && f.footing > 0 || blocked(ground, f.box())
	way, _ := in.Held.Stick()
	if way != 0 {
		f.facing = way
	}
	speed, change := runSpeed, grip
	if f.sliding { // it keeps its pace for a moment, so slide late
		speed, change = crawlSpeed, slideGrip
	}
	f.speed.X += min(max(way*speed-f.speed.X, -change), change)
	if f.speed.Y += gravity; f.speed.Y < 0 && !in.Held.Has(input.A) { // a short press is a low jump
		f.speed.Y += gravity
	}
	if in.Pressed.Has(input.A) {
		f.wantsJump = grace
	}
	if f.wantsJump > 0 && f.footing > 0 && !f.sliding {
		f.speed.Y, f.footing, f.wantsJump, f.dash, sound = -jumpSpeed, 0, 0, min(f.dash, dashRest-dashTicks), "jump"
	}
	if in.Pressed.Has(input.C) && f.dash == 0 {
		f.dash, sound = dashRest, "dash"
	}
	if f.dashing() {
		f.speed = image.Pt(f.facing*dashSpeed, 0)
	}
	return sound
}

// move goes across and then down, each as far as there is room.
func (f *fox) move(ground *tiled.Layer) {
	f.slip(ground, &f.at.X, &f.speed.X)
	f.slip(ground, &f.at.Y, &f.speed.Y)
	if f.speed.Y >= 0 && blocked(ground, f.box().Add(image.Pt(0, 1))) {
		f.footing, f.speed.Y = grace, 0
	}
}

func (f *fox) slip(ground *tiled.Layer, at, speed *int) {
	for left := *speed; left != 0; {
		step := min(max(left, -px), px)
		if *at, left = *at+step, left-step; blocked(ground, f.box()) {
			*at, *speed = *at-step, 0
			return
		}
	}
}
