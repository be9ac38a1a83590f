//go:build unix

package main

import (
	"cmp"
	"fmt"
	"log"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
	"github.com/kiosk/kiosk/internal/platform/sysname"
	"github.com/kiosk/kiosk/internal/platform/update"
)

// maxStarts undoes a version that takes the whole machine down.
const maxStarts = 10

type updater struct {
	machine
	game  sysname.Game
	trial trial
	ledger
}

// run lets the game start whatever happens.
func (u *updater) run() (err error) {
	defer u.letGameStart()
	u.ledger = u.loadLedger()
	if u.Phase != idle {
		err = u.resume()
	}
	if u.Phase == idle && err == nil {
		u.begin()
	}
	for u.Phase != idle && err == nil {
		switch u.Phase {
		case installing:
			err = u.installNew()
		case onTrial:
			err = u.watch()
		default:
			err = u.undo()
		}
	}
	if err != nil {
		u.publish(update.Report{Text: fmt.Sprintf("The update to version %s is stuck", u.To), Cure: tryAgain, News: true})
	}
	return err
}

// begin starts an update, or reports why there is none.
func (u *updater) begin() {
	u.tidy() // after a cut while preparing or tidying
	o, installed, report := u.choose()
	if o == nil {
		u.publish(report)
		return
	}
	u.sayUpdating(o.Version)
	u.From, u.To, u.Starts = installed.Version, o.Version, 1
	err := u.prepare(*o, installed)
	if err == nil {
		err = u.enter(installing)
	}
	if err != nil {
		u.Phase = idle
		u.tidy()
		u.say("")
		u.publish(refusal(o.file, err))
	}
}

// resume takes up an update that the last start did not finish.
func (u *updater) resume() error {
	u.Starts++
	log.Printf("start %d finds the update %s", u.Starts, u.Phase)
	switch {
	case u.overtaken():
		return u.enter(idle)
	case u.Starts > maxStarts && u.Phase != undoing:
		return u.fail(fmt.Sprintf("the machine restarted %d times before it had proved itself", maxStarts))
	case u.Phase == onTrial && u.superseded():
		// The newer one may be a mend, and must not have an unproved version to fall back on.
		if err := u.fail("a newer version came during its trial"); err != nil {
			return err
		}
		return u.undo()
	}
	return u.enter(u.Phase)
}

func (u *updater) superseded() bool {
	newer, _, _ := u.choose()
	return newer != nil
}

// overtaken reports whether the owner has installed some other version by hand, which must stay.
func (u *updater) overtaken() bool {
	all, _ := u.packages() // with no list, dpkg will say what is wrong
	p := all.Find(u.game.Package())
	return p.Whole && p.Version != u.To && (p.Version != u.From || u.Phase == onTrial)
}

func (u *updater) installNew() error {
	u.sayUpdating(u.To)
	if err := u.install(newVersion); err != nil {
		log.Print(err)
		return u.fail("it could not be installed")
	}
	return u.enter(onTrial)
}

func (u *updater) watch() error {
	u.publish(update.Report{Good: true, News: true, Text: fmt.Sprintf("Updated to version %s, which is on trial for its first minutes", u.To)})
	u.say("")
	u.letGameStart()
	failure := u.trial.judge(u.lookAtGame)
	switch {
	case u.overtaken():
		u.publish(update.Report{Good: true, Text: fmt.Sprintf("Version %s was replaced by hand during its trial", u.To)})
	case failure != "":
		return u.fail(failure)
	default:
		u.publish(upToDate(u.To))
	}
	return u.enter(idle)
}

func (u *updater) fail(why string) error {
	if u.Failed == nil {
		u.Failed = map[dpkg.Version]string{}
	}
	u.Failed[u.To] = why
	return u.enter(undoing)
}

func (u *updater) undo() error {
	defer u.startGame()
	if err := u.stopGame(); err != nil {
		return err
	}
	u.say(fmt.Sprintf("Version %s did not work. Going back to %s.\n\n%s", u.To, u.From, pleaseWait))
	defer u.say("")
	if err := u.install(oldVersion); err != nil {
		return err
	}
	if err := u.restoreSaves(); err != nil {
		return err
	}
	report := undone(u.To, u.Failed[u.To])
	report.News = true
	u.publish(report)
	return u.enter(idle)
}

// enter returns once the phase is on the disk.
func (u *updater) enter(p phase) error {
	log.Printf("from version %s to %s: %s", u.From, u.To, cmp.Or(p, "finished"))
	u.Phase = p
	if err := u.saveLedger(u.ledger); err != nil {
		return err
	}
	if p == idle {
		u.tidy()
	}
	return nil
}

const pleaseWait = "This takes a minute or two. The game starts by itself."

func (u *updater) sayUpdating(to dpkg.Version) {
	u.say(fmt.Sprintf("Updating to version %s.\n\n%s", to, pleaseWait))
}
