package arcade

import (
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

func (r *rig) use(m input.Method) {
	r.feed(input.Event{Motion: input.Using, Amount: int32(m)})
	r.wait(1)
}

// write types as a page does, which also presses the key of each letter.
func (r *rig) write(text string) {
	keys := map[rune]input.Code{'Z': input.KeyZ, 'X': input.KeyX, 'R': 19, 'A': 30, '\n': input.KeyEnter}
	for _, letter := range text {
		if letter != '\n' {
			r.feed(input.Event{Motion: input.Typed, Amount: letter})
		}
		r.touch(input.Switch{Source: input.Window, Code: keys[letter]})
	}
}

func TestInitialsAreTypedOnAKeyboard(t *testing.T) {
	for typed, want := range map[string]string{
		"ZAX\n": "ZAX", "JO\n": "JO-", "\n": "---", "RAT\b\bED\n": "RED", "ANNE\n": "ANE", "\bA\b\b\n": "---", "BAD\n\bT\n": "BAT",
	} {
		r := boot(t, settings.File{settings.BlockedInitials: "BAD", settings.Players: "2"}, books.Record{})
		r.use(input.ByKeyboard)
		r.reachInitials()
		r.write(typed)
		r.expectStage(StageTopTen)
		expect(t, "the initials from "+typed, r.names("normal"), []string{want})
	}
}

func TestAHammeredKeyTypesNothingAndTheStickStillSpells(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.use(input.ByKeyboard)
	r.tap(input.Start)
	for r.playOut(); r.view.Stage != StageInitials || r.view.Age < 3*second; {
		r.write("Z\n")
	}
	for range 3 {
		r.wait(second * 2 / 3)
		r.write("Z")
	}
	expect(t, "the initials", r.names("normal"), []string{"---"})
	r.tap(input.Up)
	r.write("ZZZ")
	expect(t, "the initials, with Z for A", r.names("normal"), []string{"AAA"})
}

func TestAPairTypeInTurn(t *testing.T) {
	r := bootFull(t, settings.File{settings.Players: "2"}, books.Record{})
	r.use(input.ByKeyboard)
	r.tap(input.Start)
	r.touch(p2Start)
	r.playOn()
	r.wait(StageGameOver.length() + pause)
	r.write("RAY\nZOE\n")
	expect(t, "the initials", string(r.view.TopTen[0].AppendNames(nil)), "RAY+ZOE")
}

func TestHoldingBSkipsTheInitialsAndKeepsTheScore(t *testing.T) {
	r, b := boot(t, nil, books.Record{}), fake.Pin(input.B)
	r.tap(input.Start)
	r.playOut()
	r.move(b, true)
	r.wait(StageGameOver.length() + 3*second)
	r.expectStage(StageInitials) // it was down before they were asked for
	r.move(b, false)
	r.wait(2)
	r.holdLong(b)
	r.expectStage(StageTopTen)
	expect(t, "the initials", r.names("normal"), []string{"---"})
}

func TestPromptsNameKeysOnlyAtAKeyboard(t *testing.T) {
	r := boot(t, settings.File{settings.Players: "2"}, books.Record{})
	for method, want := range map[input.Method][]string{
		input.ByKeyboard: {"Z", "X", "ENTER", "S", "2"}, input.ByTouch: {"A", "B", "START", "B", "START"}, input.ByStick: {"A", "B", "START", "B", "START"},
	} {
		r.use(method)
		v := &r.view
		expect(t, "the names", []string{v.Key(input.A), v.Key(input.B), v.Key(input.Start), v.Key(input.P2 + input.B), v.Key(input.P2 + input.Start)}, want)
	}
}

func TestATapStartsAGameThatInvitesNobodyToATouchScreen(t *testing.T) {
	r := bootFull(t, settings.File{settings.Players: "2"}, books.Record{})
	r.use(input.ByTouch)
	r.feed(input.Event{Motion: input.Tapped})
	r.wait(1)
	r.expectStage(StagePlay)
	expect(t, "inviting, by touch", r.view.Inviting, false)
	r.use(input.ByStick)
	expect(t, "inviting, with a pad", r.view.Inviting, true)
}
