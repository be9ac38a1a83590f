package main

import (
	"cmp"
	"encoding/json"
	"image"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display/tiled"
	"github.com/kiosk/kiosk/input"
)

const lives, fallTicks = 3, arcade.Hz

// record is kept from game to game.
type record struct {
	Best       arcade.Time
	GoldenCoat bool
}

type game struct {
	world   *tiled.Map
	ground  *tiled.Layer
	speaker *arcade.Speaker
	record  record

	fox        fox
	was, start image.Point // of the fox: in the last tick, and at its last flag

	now, deadline, lives, gems int
	falling                    int // ticks since it was hurt
	won                        bool
}

var allGems = func() (n int) {
	for _, tile := range level.Layer("ground").Tiles() {
		if tile.Class == "gem" {
			n++
		}
	}
	return n
}()

func newGame(s arcade.Setup) arcade.Play {
	g := &game{world: level.Clone(), speaker: s.Speaker}
	_ = json.Unmarshal(s.Saved, &g.record) // with none, nothing is unlocked
	g.ground, g.start = g.world.Layer("ground"), g.world.Object("start").Bounds.Min
	g.resume()
	return g
}

// resume goes on from the last flag. The clock is not put back, so a continue costs time.
func (g *game) resume() {
	g.lives, g.deadline = lives, g.now+g.world.Properties.Int("seconds")*arcade.Hz
	g.speaker.SetMusic(sounds["tune"])
	g.restart()
}

func (g *game) restart() {
	g.fox, g.falling = fox{at: g.start.Mul(px), facing: 1, footing: grace}, 0
	g.was = g.fox.at
}

func (g *game) Update(in input.State) {
	g.now, g.was = g.now+1, g.fox.at
	g.walkBeetles()
	if g.falling > 0 {
		if g.falling++; g.falling == fallTicks {
			if g.lives--; g.lives > 0 {
				g.restart()
			}
		}
		return
	}
	g.speaker.Play(sounds[g.fox.steer(in, g.ground)])
	g.fox.move(g.ground)

	box := g.fox.box()
	if at, found := touching(g.ground, box, "gem"); found {
		g.ground.SetTileAt(at.X, at.Y, nil)
		g.gems++
		g.speaker.Play(sounds["gem"])
	}
	// Spikes fill only the lower half of their tile.
	if _, found := touching(g.ground, image.Rect(box.Min.X+2, box.Max.Y-9, box.Max.X-2, box.Max.Y-8), "spikes"); found || box.Min.Y > level.Bounds.Max.Y {
		g.hurt()
	}
	for o := range g.world.Objects() {
		g.meet(o, box)
	}
}

func (g *game) walkBeetles() {
	const round = 3 * arcade.Hz // left, and back again
	for o := range g.world.Objects() {
		if o.Class == "beetle" && g.now%2 == 1 {
			o.Bounds = o.Bounds.Add(image.Pt(g.now%round/(round/2)*2-1, 0))
		}
	}
}

func (g *game) meet(o *tiled.Object, fox image.Rectangle) {
	passed := fox.Min.X >= o.Bounds.Min.X
	switch {
	case o.Class == "goal" && passed:
		g.won = true
		g.speaker.Play(sounds["flag"])
	case o.Class == "flag" && passed:
		o.Class, o.Tile, g.start = "", g.world.Tile("passed"), image.Pt(o.Bounds.Min.X, o.Bounds.Max.Y)
		g.speaker.Play(sounds["flag"])
	case o.Class == "beetle" && o.Visible:
		switch shell := o.Bounds.Inset(3).Add(image.Pt(0, 3)); {
		case !shell.Overlaps(fox):
		case g.fox.speed.Y > 0 || g.fox.dashing():
			o.Visible, g.fox.speed.Y = false, -jumpSpeed*3/4
			g.speaker.Play(sounds["stamp"])
		default:
			g.hurt()
		}
	}
}

func (g *game) hurt() {
	g.falling = 1
	g.speaker.Play(sounds["hurt"])
}

func (g *game) Over() bool { return g.won || g.lives == 0 || g.now == g.deadline }

func (g *game) Result() arcade.Result {
	r := arcade.Result{Score: g.gems, Won: g.won, Figures: map[string]int{"gems": g.gems}}
	if g.won {
		r.Time = arcade.Time(g.now)
		r.Saved, _ = json.Marshal(record{min(cmp.Or(g.record.Best, r.Time), r.Time), g.record.GoldenCoat || g.gems == allGems}) // it cannot fail
	}
	return r
}

// advice plays the demonstration.
func (g *game) advice() input.Buttons {
	f, box := &g.fox, g.fox.box()
	ahead := box.Add(image.Pt(14, 0))
	_, danger := touching(g.ground, ahead.Add(image.Pt(8, 0)), "spikes")
	for o := range g.world.Objects() {
		danger = danger || o.Class == "beetle" && o.Visible && o.Bounds.Overlaps(ahead.Add(image.Pt(8, 0)))
	}
	wall := blocked(g.ground, image.Rect(ahead.Min.X, box.Max.Y-8, ahead.Max.X, box.Max.Y))
	pit := !blocked(g.ground, box.Add(image.Pt(8, 1)))
	switch {
	case f.speed.Y < 0 || f.onGround() && (danger || wall || pit):
		return input.Of(input.Right, input.A)
	case blocked(g.ground, image.Rect(ahead.Min.X, box.Max.Y-20, ahead.Max.X, box.Max.Y)):
		return input.Of(input.Right, input.B)
	}
	return input.Of(input.Right)
}
