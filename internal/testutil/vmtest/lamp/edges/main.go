//go:build vm

// Edges presses and releases the gpio-sim line whose pull file is its argument,
// and prints the [lamp.Edges] as JSON.
package main

import (
	"encoding/json"
	"log"
	"os"
	"time"

	"github.com/kiosk/kiosk/internal/platform/mono"
	"github.com/kiosk/kiosk/internal/testutil/vmtest/lamp"
)

const (
	count = 300
	// gap is 4.618 refreshes of vkms: the golden ratio spreads the edges evenly
	// over the refresh, and a frame can be three late before two edges meet.
	gap = 16665600 * time.Nanosecond * 4618034 / 1000000
	// settling lets the game's margin follow a change of load.
	settling = 2 * time.Second
)

func main() {
	pull, err := os.OpenFile(os.Args[1], os.O_WRONLY, 0)
	if err != nil {
		log.Fatal(err)
	}
	levels := [][]byte{[]byte("pull-down"), []byte("pull-up")}
	edges := make(lamp.Edges, count)
	due := mono.Now() + settling
	for i := range edges {
		mono.SleepUntil(due)
		edges[i] = mono.Now()
		if _, err := pull.WriteAt(levels[i%2], 0); err != nil {
			log.Fatal(err)
		}
		due += gap
	}
	mono.SleepUntil(due) // printing must not hold up the last edge's frame
	if err := json.NewEncoder(os.Stdout).Encode(edges); err != nil {
		log.Fatal(err)
	}
}
