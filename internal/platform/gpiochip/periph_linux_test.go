package gpiochip

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// The test runs itself again, since it closes its own standard input.
func TestDescriptorZeroIsPutBack(t *testing.T) {
	const inChild = "KIOSK_TEST_CLOSE_STDIN"
	if os.Getenv(inChild) == "" {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), inChild+"=1")
		child.Stdin = strings.NewReader("x")
		if out, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	guardStdin()() // which must do no harm when nothing is closed
	restore := guardStdin()
	if err := unix.Close(0); err != nil {
		t.Fatal(err)
	}
	restore()
	if n, err := unix.Read(0, make([]byte, 1)); n != 1 || err != nil {
		t.Errorf("reading descriptor 0 gave %d, %v; want the byte that was sent", n, err)
	}
}
