package main

import "time"

// trial is what a new version must get through.
type trial struct {
	length   time.Duration // of running well
	patience time.Duration // with a game that is not running well, at one stretch
}

// lookEvery is also the trial's clock: the wall clock of a Pi jumps.
const lookEvery = 2 * time.Second

// sighting is how the game was at one look.
type sighting string

// Each of the bad ones ends the sentence "It was undone, because".
const (
	well sighting = "well"
	// away proves nothing: there is no screen, or the owner has stopped the game.
	away sighting = "away"

	noPicture sighting = "it showed no picture"
	notSaving sighting = "it could not save"

	crashed sighting = "it crashed"
	hung    sighting = "it hung"
)

// judge returns why the game failed, or "" once it has passed.
func (t trial) judge(look func(after time.Duration) sighting) (failure string) {
	for proved, waited := time.Duration(0), time.Duration(0); proved < t.length; {
		switch seen := look(lookEvery); seen {
		case well:
			proved, waited = proved+lookEvery, 0
		case away:
			waited = 0
		case crashed, hung:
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
