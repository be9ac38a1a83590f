package bench

import (
	"bytes"
	"os"
	"os/exec"
	"runtime"
	"testing"
)

func TestTheMemoryOfWhatStartedTheProgramIsNotCounted(t *testing.T) {
	const isChild, ballast = "KIOSK_TEST_CHILD", 200 << 20
	if os.Getenv(isChild) != "" {
		if peak, err := peakMemory(); err != nil || peak < 1<<20 || peak > ballast/2 {
			t.Fatalf("%d bytes, %v", peak, err)
		}
		return
	}
	defer runtime.KeepAlive(bytes.Repeat([]byte{1}, ballast))
	t.Setenv(isChild, "1")
	if out, err := exec.Command(os.Args[0], "-test.run", t.Name()).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}
