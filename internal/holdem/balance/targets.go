package main

import (
	"cmp"
	"time"

	"github.com/kiosk/kiosk/internal/holdem/bot"
)

// target is how far a bot should get in the standard game.
type target struct {
	kind bot.Kind
	text string
	met  func(series) bool
}

var targets = []target{
	{bot.Idle, "wave 2-4, under 2 min", func(s series) bool {
		return between(s.wave(), 2, 4) && s.length() < 2*time.Minute
	}},
	{bot.Random, "wave 3-5, under 2.5 min", func(s series) bool {
		return between(s.wave(), 3, 5) && s.length() < 150*time.Second
	}},
	{bot.Novice, "2-4 min, 60% kill the first boss", func(s series) bool {
		return between(s.length(), 2*time.Minute, 4*time.Minute) && s.firstBoss() >= 60
	}},
	{bot.Greedy, "wave 9-13, under 1% wins", func(s series) bool {
		return between(s.wave(), 9, 13) && s.wins() < 1
	}},
	{bot.Expert, "10-15 min, 15-40% wins", func(s series) bool {
		return between(s.length(), 10*time.Minute, 15*time.Minute) && between(s.wins(), 15, 40)
	}},
}

// minSkillWorth is the fewest waves that a handicap must cost the expert, on
// average, for the skill to count as mattering.
const minSkillWorth = 1.0

func between[T cmp.Ordered](v, low, high T) bool { return low <= v && v <= high }
