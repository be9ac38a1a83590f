//go:build vm

package vmtest_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// fromManual returns the group of the first match in docs/packages.md, so that a
// scenario runs what an owner is told to.
func fromManual(t *testing.T, pattern string) string {
	t.Helper()
	page, err := os.ReadFile(vmtest.Checkout + "/docs/packages.md")
	if err != nil {
		t.Fatal(err)
	}
	match := regexp.MustCompile(pattern).FindSubmatch(page)
	if match == nil {
		t.Fatalf("docs/packages.md has nothing like %s", pattern)
	}
	return string(match[1])
}

// asOwner runs the manual's commands. The guest's shell is root's already.
func asOwner(c *vmtest.Cabinet, commands string) {
	c.Sh(`sudo() { "$@"; }` + "\n" + commands)
}
