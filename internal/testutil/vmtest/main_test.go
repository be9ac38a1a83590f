//go:build vm

package vmtest_test

import (
	"log"
	"testing"

	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

func TestMain(m *testing.M) {
	if err := vmtest.Main(m); err != nil {
		log.Fatal(err)
	}
}

// TestImage comes first, and is all that `make vm-image` runs.
func TestImage(t *testing.T) {
	dir, err := vmtest.Image()
	if err != nil {
		t.Fatal(err)
	}
	t.Log(dir)
}
