//go:build vm

// Probe is a guest that waits for so many presses and releases of its pad's A. It then
// writes to its home, as JSON, when it read each and last when it exits.
package main

import (
	"encoding/binary"
	"encoding/json"
	"log"
	"os"
	"strconv"
	"syscall"
	"time"

	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	const padA = 304
	count, err := strconv.Atoi(os.Args[1])
	check(err)
	path := inputdev.List(os.DirFS(inputdev.Sysfs))[0].Path
	fd, err := syscall.Open(path, syscall.O_RDONLY, 0) // to wait in the kernel, as a game in C does
	check(err)
	pad := os.NewFile(uintptr(fd), path)
	times := make([]time.Duration, 0, count+1)
	for packet := make([]byte, 24); len(times) < count; {
		_, err := pad.Read(packet)
		now := mono.Now()
		if check(err); binary.NativeEndian.Uint16(packet[18:]) == padA {
			times = append(times, now)
		}
	}
	text, err := json.Marshal(append(times, mono.Now()))
	check(err)
	check(os.WriteFile(os.Getenv("HOME")+"/times", text, 0o644))
}
