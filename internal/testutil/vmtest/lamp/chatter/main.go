//go:build vm

// Chatter makes ten seconds of edges, about a millisecond apart, on the gpio-sim
// line whose pull file is its argument.
package main

import (
	"log"
	"math/rand/v2"
	"os"
	"time"

	"github.com/kiosk/kiosk/internal/platform/mono"
)

func main() {
	pull, err := os.OpenFile(os.Args[1], os.O_WRONLY, 0)
	if err != nil {
		log.Fatal(err)
	}
	for end := mono.Now() + 10*time.Second; mono.Now() < end; {
		for _, level := range []string{"pull-down", "pull-up"} {
			mono.SleepUntil(mono.Now() + 200*time.Microsecond + rand.N(1500*time.Microsecond))
			if _, err := pull.WriteAt([]byte(level), 0); err != nil {
				log.Fatal(err)
			}
		}
	}
}
