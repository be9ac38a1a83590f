// Package sim is the rules of HOLD 'EM OFF, a game in which poker hands become
// units that defend a house of cards.
//
// A [Game] is a function of its [Options], its [Seed] and the buttons held in
// each tick. It uses integers alone and reads no clock, so the same inputs give
// the same game on every machine, at any frame rate and speed. Each
// [Game.Step] publishes one complete [Snapshot] to draw and a short list of
// [Event]s to start effects and sounds from. Neither feeds back into the game.
//
// # Versions
//
// The zero [Options] plays the newest rules. A program that draws a game, or keeps its
// digest, should name the version that it was written for. [Rules1] is the simplest.
// [Rules2] has fewer waves (see Snapshot.Waves), dealt from the seed, and adds
// each [Seal], the [Draft] of a [Charm], the dare and the slam. [Rules3] plays
// the same way, with other numbers.
//
// # Two players
//
// From [Rules2] on, [Game.Join] seats a second player at any time, and [Game.StepPair]
// takes both players' buttons. Each has a [Seat] with a crosshair. They share
// everything else, and Snapshot.Chooser says whose turn it is. To repeat a pair's
// game, call Join before the same tick.
package sim
