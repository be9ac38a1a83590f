package drm

import (
	"errors"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display/internal/device"
)

// libraryOpens opens a card as raylib does.
func (r *rig) libraryOpens(c *fakeCard) {
	node, _ := r.openNode(c.path)
	r.foreign = append(r.foreign, device.Foreign{Node: node, Path: c.path})
}

func TestSuperviseWatchesALibrarysScreen(t *testing.T) {
	withRig(t, func(r *rig) {
		choice, _ := r.Probe(r.wanted)
		r.libraryOpens(r.card)
		w, err := r.Supervise(choice)
		if err != nil {
			r.Fatal(err)
		}
		time.Sleep(time.Second)
		before := w.Err()
		r.change(func() { r.socket.plug("") })
		time.Sleep(time.Second)
		if after := w.Err(); before != nil || after == nil {
			r.Errorf("error %v before the unplugging and %v after", before, after)
		}
		if err := w.Close(); err != nil || r.openHandles() != 1 || r.card.master == nil {
			r.Errorf("Close gave %v and left %d handles; the library's alone should stay, as master", err, r.openHandles())
		}
	})
}

func TestSuperviseRefusesALibraryWithoutControl(t *testing.T) {
	for name, start := range map[string]func(*rig){
		"beaten to it":    func(r *rig) { r.card.master = new(fakeHandle); r.libraryOpens(r.card) },
		"on a wrong card": func(r *rig) { r.libraryOpens(r.addCard(t, "card1", socket(dsi, 1, small))) },
	} {
		withRig(t, func(r *rig) {
			choice, _ := r.Probe(r.wanted)
			start(r)
			if _, err := r.Supervise(choice); err == nil {
				r.Errorf("%s: no error", name)
			}
		})
	}
}

func TestACardIsReclaimedAndLentAgain(t *testing.T) {
	withRig(t, func(r *rig) {
		choice, _ := r.Probe(r.wanted)
		if r.Reclaim() {
			r.Error("found a library before there was one")
		}
		r.libraryOpens(r.card)
		if !r.Reclaim() {
			r.Error("missed the library")
		}
		r.mustOpen()
		if _, err := r.Supervise(choice); err == nil {
			r.Fatal("lent a card that is in use")
		}
		r.close()
		w, err := r.Supervise(choice)
		if err != nil || r.card.master != r.foreign[0].Node || w.Close() != nil {
			r.Errorf("the library did not get the card back: %v", err)
		}
	})
}

func TestAScreenIsTakenBackOnlyOnceTheBorrowerHasGone(t *testing.T) {
	withRig(t, func(r *rig) {
		opened, _ := r.Open(r.wanted)
		ours := opened.(*screen)
		lent := ours.Lend()
		theirs, err := r.Open(r.wanted)
		if lent != nil || err != nil || ours.TakeBack() == nil {
			r.Fatalf("lending gave %v, and borrowing %v; taking it back too soon must fail", lent, err)
		}
		err = errors.Join(theirs.Close(), ours.TakeBack())
		_, shown := ours.Present()
		if err = errors.Join(err, shown, ours.Close()); err != nil {
			r.Error(err)
		}
	})
}
