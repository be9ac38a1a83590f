//go:build unix

package main

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"log"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
)

func TestACutAtAnyStepAndAnotherEndAsNoneWould(t *testing.T) {
	for name, test := range map[string]struct {
		spoil         func(*cabinet)
		ends          dpkg.Version
		saves, report string
	}{
		"good":       {func(*cabinet) {}, "1.1", "1.1", "Version 1.1 is installed."},
		"crash":      {func(c *cabinet) { c.behaves["1.1"] = crashed }, "1.0", "before", "Version 1.1 was undone, because it crashed"},
		"bad script": {func(c *cabinet) { c.wontGoIn = "1.1" }, "1.0", "before", "Version 1.1 was undone, because it could not be installed"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for first, ended := 1, false; !ended; first++ {
				for second := first%7 + 1; second < 50; second += 7 {
					c := newCabinet(t, file("1.1"))
					test.spoil(c)
					ended = c.start(first)
					c.start(second)
					c.start(0)
					c.expect(test.ends, test.saves, test.report)
				}
			}
		})
	}
}

func TestAFailedVersionIsNotTriedAgainButANewerIs(t *testing.T) {
	c := newCabinet(t, file("1.1"))
	c.behaves["1.1"] = noPicture
	c.start(0)
	news := c.report.News
	c.start(0)
	c.expect("1.0", "before", "Version 1.1 was undone, because it showed no picture")
	if !news || c.report.News || c.report.Good {
		t.Errorf("it should be news once, and was %v and then %+v", news, c.report)
	}
	c.card = append(c.card, file("1.10"), file("1.9"))
	c.start(0)
	c.expect("1.10", "1.10", "Version 1.10 is installed.")
	if want := []dpkg.Version{"1.1", "1.0", "1.10"}; !slices.Equal(c.installs, want) {
		t.Errorf("it installed %v, want %v", c.installs, want)
	}
}

func TestAVersionThatTakesTheMachineDownIsUndone(t *testing.T) {
	c := newCabinet(t, file("1.1"))
	c.duringLook = func() { c.cutAt = 1 }
	starts := 1
	for !c.start(0) && starts < 99 {
		starts++
	}
	c.expect("1.0", "before", "Version 1.1 was undone, because the machine restarted 10 times")
	if starts != maxStarts+1 {
		t.Errorf("it took %d starts", starts)
	}
}

func TestAPackageThatComesDuringATrialFallsBackOnTheProvedVersion(t *testing.T) {
	c := newCabinet(t, file("1.1"))
	c.duringLook = func() { c.cutAt = 1 }
	c.start(0)
	c.duringLook, c.card, c.behaves["1.2"] = nil, []offer{file("1.2")}, crashed
	c.start(0)
	c.expect("1.0", "before", "Version 1.2 was undone")
}

func TestWhatTheOwnerInstallsDuringATrialStays(t *testing.T) {
	for _, v := range []dpkg.Version{"1.0", "2.0"} {
		c := newCabinet(t, file("1.1"))
		c.behaves[v] = crashed
		c.duringLook = func() { c.installed = version(v) }
		c.start(0)
		c.expect(v, "1.1", "Version 1.1 was replaced by hand")
	}
}

func TestAGameStartsEvenIfGoingBackFails(t *testing.T) {
	c := newCabinet(t, file("1.1"))
	c.behaves["1.1"], c.wontGoIn = hung, "1.0"
	if c.start(0); !c.playing || c.report.Text != "The update to version 1.1 is stuck" {
		t.Errorf("got %+v", *c)
	}
	c.wontGoIn = ""
	c.start(0)
	c.expect("1.0", "before", "Version 1.1 was undone, because it hung")
}

func TestWhatIsReportedWhenNothingIsInstalled(t *testing.T) {
	with := func(change func(*offer)) offer {
		o := file("1.1")
		change(&o)
		return o
	}
	for want, card := range map[string][]offer{
		"Version 1.0 is installed.":                                       {file("0.9"), file("1.0")},
		"1.0~rc1.deb was not installed, because version 1.0 is newer.":    {file("1.0~rc1")},
		"1.1.deb was not installed, because it is cut short or damaged":   {file("1.0"), {file: "1.1.deb", unreadable: true}},
		"1.1.deb was not installed, because it is duel, and this cabinet": {with(func(o *offer) { o.Name = "duel" })},
		"1.1.deb was not installed, because it is for amd64":              {with(func(o *offer) { o.Arch = "amd64" })},
		"1.1.deb was not installed, because it needs mesa:":               {with(func(o *offer) { o.Depends = "kiosk, mesa" })},
		"1.1.deb was not installed, because the card is full":             {file("1.1")},
	} {
		c := newCabinet(t, card...)
		c.refusal = errFull(1)
		c.start(0)
		c.expect("1.0", "before", want)
		if len(c.installs) > 0 || c.ledger.To != "" {
			t.Errorf("%s, and yet: %+v", want, *c)
		}
	}
}

func TestRawErrorsGoToTheLogAndNotToTheOperator(t *testing.T) {
	const unknown = "1.1.deb was not installed, because the files for the update could not be read or written: " + tryAgain + "."
	writing := func(cause error) error { return errors.Join(&fs.PathError{Op: "write", Path: "/x", Err: cause}) }
	prepare := func(c *cabinet, err error) { c.refusal = err }
	defer log.SetOutput(io.Discard)
	for _, test := range []struct {
		spoil func(*cabinet, error)
		err   error
		want  string
	}{
		{prepare, context.DeadlineExceeded, unknown},
		{prepare, writing(syscall.ENOENT), unknown},
		{prepare, writing(syscall.ENOSPC), "1.1.deb was not installed, because the card is full: export a backup and write a larger card."},
		{
			func(c *cabinet, err error) { c.noLedger = err }, writing(syscall.EROFS),
			"1.1.deb was not installed, because the system is read-only: make it writable, or replace the card if it went so by itself.",
		},
		{
			func(c *cabinet, err error) { c.noList = err }, errors.New("dpkg-query failed (exit status 2)"),
			"The update was not installed, because the list of installed packages could not be read: " + tryAgain + ".",
		},
	} {
		var journal strings.Builder
		log.SetOutput(&journal)
		c := newCabinet(t, file("1.1"))
		test.spoil(c, test.err)
		c.start(0)
		c.expect("1.0", "before", test.want)
		if !strings.Contains(journal.String(), test.err.Error()) {
			t.Errorf("the log lacks %q:\n%s", test.err, &journal)
		}
	}
}

func TestAnotherGameIsUpdatedByItsOwnPackageAlone(t *testing.T) {
	ours, debians := file("1.1"), file("2.0")
	ours.Name, debians.Name = "kiosk-game-dash", "dash"
	c := newCabinet(t, ours, debians)
	c.game, c.installed.Name = "dash", ours.Name
	if c.start(0); c.installed != ours.Package || c.report != upToDate("1.1") {
		t.Errorf("got %+v", *c)
	}
}

func TestATrial(t *testing.T) {
	for want, looks := range map[string][]gameState{
		"":                     {noPicture, noPicture, well, noPicture, noPicture, noScreen, stopped, stopped, stopped, noPicture, well, well},
		"it crashed":           {well, well, crashed},
		"it did not start":     {stopped, stopped, stopped},
		"it hung":              {hung},
		"it showed no picture": {noScreen, noPicture, noPicture, noPicture},
		"it could not save":    {well, notSaving, notSaving, notSaving},
	} {
		got := trial{length: 3 * lookEvery, patience: 3 * lookEvery}.judge(func(time.Duration) (next gameState) {
			next, looks = looks[0], looks[1:]
			return next
		})
		if got != want || len(looks) > 0 {
			t.Errorf("got %q with %v to come, want %q", got, looks, want)
		}
	}
}

func TestWhatSystemdShows(t *testing.T) {
	const running = "ActiveState=active\nSubState=running\nNRestarts=0\nStatusText="
	for _, test := range []struct {
		properties string
		hasScreen  bool
		want       gameState
	}{
		{running + "attract mode; 2 credits; screen kms HDMI-A-1 1280x720\n", true, well},
		{running + "screen fbdev 480x320\n", false, well},
		{running + "attract mode; free play; not saving; screen kms 1280x720\n", true, notSaving},
		{running + "attract mode; free play; waiting for a screen\n", true, noPicture},
		{running + "waiting for a screen\n", false, noScreen},
		{"ActiveState=activating\nSubState=start\nNRestarts=0\nStatusText=\n", false, noPicture},
		{"ActiveState=activating\nSubState=auto-restart\nNRestarts=0\n", true, crashed},
		{"ActiveState=active\nNRestarts=1\nStatusText=screen kms 1280x720\n", true, crashed},
		{"ActiveState=inactive\nNRestarts=0\n", true, stopped},
		{"", true, stopped},
	} {
		if got := parseGameState(test.properties, test.hasScreen); got != test.want {
			t.Errorf("got %q, want %q, of\n%s", got, test.want, test.properties)
		}
	}
}

func TestOnlyTheSystemsOwnUSBDiskIsNoStick(t *testing.T) {
	const card, stick, ssd = "/sys/devices/mmc0/block/mmcblk0/", "/sys/devices/usb1/1-1/block/sda/", "/sys/devices/usb2/2-1/block/sdb/"
	if isStick(card, card) || isStick(card, ssd) || isStick(ssd, ssd) || !isStick(stick, card) || !isStick(stick, ssd) {
		t.Error("a disk is mistaken")
	}
}
