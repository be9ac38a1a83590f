//go:build vm

package vmtest_test

import (
	"regexp"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

func TestSlowReportHasTheLogFromBeforeAPowerCut(t *testing.T) {
	c := vmtest.Start(t, "")
	c.Sh("sync") // the package
	signal(c, "ABRT")
	c.WaitStatus("; screen ")
	c.PullScreen()
	c.WaitUntil("the line to be saved", "grep -q 'waiting for a screen' /var/lib/kiosk/log.txt")
	c.WaitSaved("anything", func(books.Record) bool { return true })
	c.CutPower()

	c.Boot()
	c.WaitStatus("; screen ")
	c.WaitButtons()
	c.Menu("Backup", "Export report and backup")
	c.WaitText("Exported.")
	report := c.Sh("cat /boot/firmware/kiosk-report.txt")
	if !regexp.MustCompile(`(?s)Recent log.*goroutine.*msg=starting.*screen lost.*msg=starting.*screen opened`).MatchString(report) {
		t.Errorf("want a crash, a lost screen and this start:\n%s", report)
	}
}
