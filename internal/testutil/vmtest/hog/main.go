//go:build vm

// Hog is a game whose Update takes as long as /run/hog says, such as "30ms".
package main

import (
	"context"
	"log"
	"os"
	"strings"
	"time"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

type game struct{}

func (game) Update(input.State) {
	text, _ := os.ReadFile("/run/hog") // with none, it takes no time
	cost, _ := time.ParseDuration(strings.TrimSpace(string(text)))
	for start := time.Now(); time.Since(start) < cost; { //nolint:revive // spinning is the work
	}
}

func (game) Draw(*display.Canvas, float64) {}

func main() { log.Fatal(kiosk.Run(context.Background(), kiosk.Options{}, game{})) }
