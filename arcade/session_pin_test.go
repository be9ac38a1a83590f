package arcade

import (
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

var guarded = settings.File{settings.FreePlay: "false", settings.MenuPIN: "0192"}

func (r *rig) enterPIN(pin string) {
	for _, digit := range pin {
		r.tap(append(slices.Repeat([]input.Button{input.Up}, int(digit-'0')), input.A)...)
	}
}

// waitedFor returns the seconds until the PIN is asked for again.
func (r *rig) waitedFor() (seconds int) {
	for ; r.page.Title != "Enter the PIN" && seconds < 1000; seconds++ {
		r.wait(second - 4)
		if r.view.Stage == StageOperator {
			r.tap(input.Left)
		} else {
			r.tap(input.Service)
		}
	}
	return seconds
}

func TestThePINOpensTheMenuAndIsNeverShownWhole(t *testing.T) {
	r := inMenu(t, guarded, books.Record{})
	r.enterPIN("01")
	r.tap(input.Down)
	expect(t, "the digits", r.page.Digits, "**9-")
	r.tap(input.A)
	r.enterPIN("2")
	expect(t, "the page", r.page.Title, "Operator menu")
	r.tap(input.B, input.Service)
	expect(t, "the next time", r.page.Title, "Enter the PIN")
	r.tap(input.B)
	r.expectStage(StageTitle)
}

func TestGuessingGetsSlowerAndAPowerCutDoesNotHelp(t *testing.T) {
	r := inMenu(t, guarded, books.Record{})
	var waits []int
	for range menu.FreeTries + 5 {
		r.enterPIN("0000")
		waits = append(waits, r.waitedFor())
	}
	expect(t, "the waits", waits, []int{0, 0, 30, 60, 120, 240, 300, 300})

	r = r.reboot(guarded)
	r.tap(input.Service)
	expect(t, "the wait after a power cut", r.waitedFor(), 300)
	r.enterPIN("0192")
	expect(t, "wrong tries after the right one", r.record().WrongPINs, 0)
}

func TestTheFileResetsAForgottenPIN(t *testing.T) {
	for before, after := range map[string]string{"": "none", "none": "1111"} {
		file := settings.File{}
		if before != "" {
			file[settings.MenuPIN] = before
		}
		r := inMenu(t, file, books.Record{}, "Menu PIN", "Set a new PIN")
		r.enterPIN("12341235")
		if !strings.Contains(r.page.Help, "differ") || r.view.effective.PIN != "" {
			t.Errorf("two different PINs set %q, and said %q", r.view.effective.PIN, r.page.Help)
		}
		r.choose("Set a new PIN")
		r.enterPIN("12341234")
		r = r.reboot(file)
		r.tap(input.Service)
		r.enterPIN("000000000000")
		expect(t, "the page", r.page.Title, "Too many wrong PINs")

		r = r.reboot(settings.File{settings.MenuPIN: after})
		r.tap(input.Service)
		if after != "none" {
			r.enterPIN(after)
		}
		expect(t, "the page after the reset", r.page.Title, "Operator menu")
	}
}

func TestWithAPINServiceReturnsNoCredit(t *testing.T) {
	r := boot(t, guarded, books.Record{Purse: books.Purse{Credits: 1}})
	r.tap(input.Start, input.Service)
	r.expectStage(StagePlay)
	expect(t, "credits", r.view.Credits, 0)
}
