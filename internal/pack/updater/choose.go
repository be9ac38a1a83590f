//go:build unix

package main

import (
	"cmp"
	"fmt"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/update"
)

// offer is a package file on the boot partition.
type offer struct {
	file string
	dpkg.Package
	unreadable bool
}

var errDamaged error = &fault.Error{Reason: "it is cut short or damaged", Cure: "copy it to the card again, and eject the card before you take it out"}

// choose returns the newest offer that is newer than what is installed and has not
// failed. With no such offer, it reports on what is there, the most pressing first.
func (u *updater) choose() (best *offer, installed dpkg.Package, report update.Report) {
	offers, err := u.offers()
	if len(offers) == 0 && err == nil {
		return nil, installed, report
	}
	if err != nil {
		return nil, installed, refusal("The update", err)
	}
	all, err := u.packages()
	if err != nil {
		return nil, installed, refusal("The update", &fault.Error{Reason: "the list of installed packages could not be read", Cure: tryAgain, Err: err})
	}
	installed = all.Find(u.game.Package())

	var refused, failed, same, older update.Report
	for _, o := range offers {
		switch err := o.mismatch(installed); {
		case err != nil:
			refused = refusal(o.file, err)
		case o.Version.Is("=", installed.Version):
			same = upToDate(o.Version)
		case o.Version.Is("<<", installed.Version):
			// That is no fault: an update by apt leaves the first package on the card.
			older = update.Report{Good: true, Text: fmt.Sprintf("%s was not installed, because version %s is newer", o.file, installed.Version)}
		case u.Failed[o.Version] != "":
			failed = undone(o.Version, u.Failed[o.Version])
		case best == nil || o.Version.Is(">>", best.Version):
			best = &o
		}
	}
	if best == nil {
		return nil, installed, cmp.Or(refused, failed, same, older)
	}
	if lacking := all.Lacks(best.Package); lacking != "" {
		return nil, installed, refusal(best.file, &fault.Error{Reason: "it needs " + lacking, Cure: "install it with apt, or write a new card"})
	}
	return best, installed, report
}

// mismatch returns why an offer could not take the installed package's place, whatever its version.
func (o offer) mismatch(installed dpkg.Package) error {
	switch {
	case o.unreadable:
		return errDamaged
	case !installed.Whole:
		return &fault.Error{Reason: "apt has not finished installing the game", Cure: "restart, or run sudo dpkg --configure -a"}
	case o.Name != installed.Name:
		return &fault.Error{Reason: fmt.Sprintf("it is %s, and this cabinet runs %s", o.Name, installed.Name), Cure: "delete it from the card"}
	case o.Arch != installed.Arch:
		return &fault.Error{Reason: fmt.Sprintf("it is for %s, and this cabinet is %s", o.Arch, installed.Arch), Cure: "get the package for " + installed.Arch}
	}
	return nil
}
