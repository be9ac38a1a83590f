package aplay

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"sync/atomic"

	"github.com/kiosk/kiosk/internal/platform/job"
)

// betterEvery is how many retry periods pass between looks for a better card than the one that plays.
const betterEvery = 5

// run keeps one route playing, on the best card that will.
type run struct {
	machine
	route  route
	src    io.Reader
	report func(error)
	card   *atomic.Value
	// mute has the cards that opened and then took no sound, which a look cannot tell from good ones.
	// One that is plugged in again has another chance.
	mute map[string]fs.FileInfo
}

func (r *run) play(ctx context.Context) {
	for ctx.Err() == nil {
		if err := r.tryEach(ctx); err != nil && ctx.Err() == nil {
			r.report(err)
			job.Sleep(ctx, r.retry)
		}
	}
}

// tryEach plays on the first card that will, and returns why that ended. If none
// will, it returns the first one's reason.
func (r *run) tryEach(ctx context.Context) error {
	cards, first := r.choose(r.route)
	r.mute = map[string]fs.FileInfo{}
	for _, c := range cards {
		played, err := r.playOn(ctx, c)
		if played || ctx.Err() != nil {
			return err
		}
		if !errors.Is(err, errRefused) {
			r.mute[c.name] = c.plugged
		}
		first = cmp.Or(r.route.silence(c), first, err)
	}
	return first
}

// playOn returns when the card fails, or with no error when ctx ends or a better card can play.
func (r *run) playOn(ctx context.Context, card card) (played bool, err error) {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	c, err := r.spawn(card, r.src)
	if err != nil {
		return false, err
	}
	defer c.reap() // before the next attempt, so that stuck children do not pile up
	defer context.AfterFunc(ctx, c.interrupt)()

	for err == nil && c.periodsWritten < periodsUntilPlaying {
		err = c.feed()
	}
	if err != nil {
		return false, err
	}
	r.card.Store(card.name)
	r.report(r.route.silence(card))
	if r.mixer != "" {
		defer job.Start(ctx, func(ctx context.Context) { r.keepLevel(ctx, card) })()
	}
	defer job.Start(ctx, func(ctx context.Context) {
		r.awaitBetter(ctx, card)
		leave()
	})()
	for err == nil {
		err = c.feed()
	}
	if ctx.Err() != nil {
		return true, nil
	}
	return true, err
}

// awaitBetter returns when a card that ranks higher opens, as when a television is switched on.
func (r *run) awaitBetter(ctx context.Context, playing card) {
	for job.Sleep(ctx, betterEvery*r.retry) {
		cards, _ := r.choose(r.route)
		for _, c := range cards {
			if c.name == playing.name {
				break
			}
			if !os.SameFile(r.mute[c.name], c.plugged) && r.open(ctx, c) == nil {
				return
			}
		}
	}
}
