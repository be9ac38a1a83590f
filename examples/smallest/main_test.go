package main

import (
	"errors"
	"image"
	"os"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

func TestSteeringOnToThePrizeScores(t *testing.T) {
	g := &game{prize: image.Pt(10, 0)}
	right := input.State{Held: input.Of(input.Right)}
	if g.Update(right); g.score != 0 {
		t.Fatal("scored before touching the prize")
	}
	g.Update(right)
	var c display.Canvas
	g.Draw(&c, 1)
	if g.score != 1 || c.Pix[0][4] != green {
		t.Errorf("the score is %d, and the player's place has colour %d", g.score, c.Pix[0][4])
	}
}

// Every piece of Go on the page is from one of the examples, so it compiles.
func TestTheManualQuotesTheExamples(t *testing.T) {
	page, err1 := os.ReadFile("../../docs/your-own-game.md")
	smallest, err2 := os.ReadFile("main.go")
	rules, err3 := os.ReadFile("../range/game.go")
	drawing, err4 := os.ReadFile("../range/draw.go")
	cabinet, err5 := os.ReadFile("../grab/main.go")
	cabinetTest, err6 := os.ReadFile("../grab/main_test.go")
	if err := errors.Join(err1, err2, err3, err4, err5, err6); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(page), "```go\n"+string(smallest)+"```") {
		t.Error("the page does not have the whole of main.go")
	}
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	examples := squeeze(string(smallest) + string(rules) + string(drawing) + string(cabinet) + string(cabinetTest))
	for _, rest := range strings.Split(string(page), "```go\n")[1:] {
		if code, _, _ := strings.Cut(rest, "```"); !strings.Contains(examples, squeeze(code)) {
			t.Errorf("this is in no example:\n%s", code)
		}
	}
}
