// Package desktop is for a program that is run on someone's own computer, perhaps by a double-click.
package desktop

import (
	"fmt"
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Present is true: Windows always has a desktop.
func Present() bool { return true }

// Browse opens an address in the user's browser. If that fails, the console has the address.
func Browse(url string) {
	go windows.ShellExecute(0, nil, windows.StringToUTF16Ptr(url), nil, nil, windows.SW_SHOWNORMAL) //nolint:errcheck // see above
}

var consoleProcesses = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")

// HoldWindow waits for Enter if the console is this program's alone, as after a
// double-click. It would close before anyone had read it.
func HoldWindow() {
	var mode, first uint32
	if windows.GetConsoleMode(windows.Stdout, &mode) != nil { // a script is reading
		return
	}
	if count, _, _ := consoleProcesses.Call(uintptr(unsafe.Pointer(&first)), 1); count == 1 {
		fmt.Print("\nPress Enter to close this window.")
		_, _ = os.Stdin.Read(make([]byte, 1)) // whatever comes ends the wait
	}
}
