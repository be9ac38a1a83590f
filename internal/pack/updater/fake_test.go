//go:build unix

package main

import (
	"errors"
	"io"
	"log"
	"maps"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
	"github.com/kiosk/kiosk/internal/platform/sysname"
	"github.com/kiosk/kiosk/internal/platform/update"
)

func TestMain(m *testing.M) {
	log.SetOutput(io.Discard)
	os.Exit(m.Run())
}

// cabinet is a [machine] whose power can go before or after any change.
type cabinet struct {
	t    *testing.T
	game sysname.Game

	// These outlive a cut.
	ledger    ledger
	card      []offer
	installed dpkg.Package
	saves     string // the version that last wrote them, or "before"
	copies    map[copyOf]dpkg.Package
	savesCopy string

	behaves          map[dpkg.Version]gameState // as it runs; well, if it is not here
	refusal          error                      // of prepare
	noList, noLedger error                      // of packages and saveLedger
	wontGoIn         dpkg.Version
	duringLook       func()

	steps, cutAt     int
	installs         []dpkg.Version
	playing          bool
	wanted, released bool
	report           update.Report
}

var errCut = errors.New("the power went")

func version(v dpkg.Version) dpkg.Package {
	return dpkg.Package{Name: "kiosk", Arch: "arm64", Version: v, Whole: true}
}

func file(v dpkg.Version) offer { return offer{file: string(v) + ".deb", Package: version(v)} }

// newCabinet has version 1.0.
func newCabinet(t *testing.T, card ...offer) *cabinet {
	t.Helper()
	if _, err := exec.LookPath("dpkg"); err != nil {
		t.Skip("only dpkg knows the order of versions")
	}
	return &cabinet{t: t, game: sysname.Own, card: card, installed: version("1.0"), saves: "before", behaves: map[dpkg.Version]gameState{}}
}

// start switches on, and reports whether the updater ended before the cut at that step, if any.
func (c *cabinet) start(cutAt int) (ended bool) {
	c.steps, c.cutAt, c.report = 0, cutAt, update.Report{}
	c.playing, c.wanted, c.released = false, true, false
	defer func() {
		if cause := recover(); cause != nil && cause != any(errCut) {
			panic(cause)
		}
	}()
	u := updater{machine: c, game: c.game, trial: trial{length: 3 * lookEvery, patience: 5 * lookEvery}}
	_ = u.run() // the report has it
	return true
}

// step also stops whatever is deferred, once the power has gone.
func (c *cabinet) step() {
	c.steps++
	if c.cutAt > 0 && c.steps >= c.cutAt {
		panic(errCut)
	}
}

func (c *cabinet) change(steps ...func()) {
	for _, step := range steps {
		c.step()
		step()
	}
	c.step()
}

func (c *cabinet) loadLedger() ledger {
	l := c.ledger
	l.Failed = maps.Clone(l.Failed)
	return l
}

func (c *cabinet) saveLedger(l ledger) error {
	if c.noLedger != nil {
		return c.noLedger
	}
	l.Failed = maps.Clone(l.Failed)
	c.change(func() { c.ledger = l })
	return nil
}

func (c *cabinet) offers() ([]offer, error)         { return c.card, nil }
func (c *cabinet) packages() (dpkg.Database, error) { return dpkg.Database{c.installed}, c.noList }
func (c *cabinet) say(string)                       {}
func (c *cabinet) publish(r update.Report)          { c.report = r }
func (c *cabinet) tidy()                            { c.change(func() { c.copies = nil }, func() { c.savesCopy = "" }) }

func (c *cabinet) prepare(o offer, installed dpkg.Package) error {
	c.change(func() { c.copies = map[copyOf]dpkg.Package{newVersion: o.Package, oldVersion: installed} }, func() { c.savesCopy = c.saves })
	return c.refusal
}

func (c *cabinet) install(which copyOf) error {
	p, there := c.copies[which]
	if !there || c.playing {
		c.t.Errorf("installing %s: it is there: %v, and the game is playing: %v", which, there, c.playing)
	}
	c.change(func() { c.installed.Whole = false }, func() { c.installed.Version = p.Version })
	if p.Version == c.wontGoIn {
		return errors.New("its script failed")
	}
	c.change(func() { c.installed, c.installs = p, append(c.installs, p.Version) })
	return nil
}

func (c *cabinet) restoreSaves() error {
	c.change(func() { c.saves = "" }, func() { c.saves = c.savesCopy })
	return nil
}

func (c *cabinet) letGameStart() { c.change(func() { c.released = true }, c.follow) }
func (c *cabinet) startGame()    { c.change(func() { c.wanted = true }, c.follow) }

func (c *cabinet) stopGame() error {
	c.change(func() { c.wanted = false }, c.follow)
	return nil
}

// follow is systemd's part.
func (c *cabinet) follow() {
	was := c.playing
	c.playing = c.wanted && c.released
	if c.playing && !was && c.installed.Version != "1.0" {
		c.saves = string(c.installed.Version)
	}
}

func (c *cabinet) lookAtGame(time.Duration) gameState {
	c.step()
	if c.duringLook != nil {
		c.duringLook()
	}
	if seen, odd := c.behaves[c.installed.Version]; odd {
		return seen
	}
	return well
}

// expect checks a cabinet whose updater has ended.
func (c *cabinet) expect(v dpkg.Version, saves, report string) {
	c.t.Helper()
	if c.installed != version(v) || c.saves != saves || !c.playing || c.ledger.Phase != idle || c.copies != nil || !strings.HasPrefix(c.report.String(), report) {
		c.t.Fatalf("want %s playing with the saves of %s, and %q; got %+v", v, saves, report, *c)
	}
}
