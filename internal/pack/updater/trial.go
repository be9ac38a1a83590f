//go:build unix

package main

import "time"

// trial is what a new version must get through.
type trial struct {
	length   time.Duration // of running well
	patience time.Duration // with a game that is not running well, at one stretch
}

// lookEvery is also the trial's clock: the wall clock of a Pi jumps.
const lookEvery = 2 * time.Second

// gameState is how the game was at one look.
type gameState string

// Each of the bad ones ends the sentence "It was undone, because".
const (
	well gameState = "well"
	// noScreen proves nothing either way.
	noScreen gameState = "no screen"

	// stopped is the owner's doing, once the game has been seen to run.
	stopped   gameState = "it did not start"
	noPicture gameState = "it showed no picture"
	notSaving gameState = "it could not save"

	crashed gameState = "it crashed"
	hung    gameState = "it hung"
)

// judge returns why the game failed, or "" once it has passed.
func (t trial) judge(look func(after time.Duration) gameState) (failure string) {
	var proved, waited time.Duration
	for hasRun := false; proved < t.length; {
		seen := look(lookEvery)
		hasRun = hasRun || seen != stopped
		switch {
		case seen == well:
			proved, waited = proved+lookEvery, 0
		case seen == noScreen, seen == stopped && hasRun:
			waited = 0
		case seen == crashed, seen == hung:
			return string(seen)
		default:
			waited += lookEvery
			if waited >= t.patience {
				return string(seen)
			}
		}
	}
	return ""
}
