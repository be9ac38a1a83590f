package screen

import (
	"strings"
	"testing"

	"github.com/kiosk/kiosk/display"
)

func TestTheWiringHintFollowsThePins(t *testing.T) {
	var hint WiringHint
	using := *levelSchema().Defaults()
	if text := hint.Text(&using); !strings.Contains(text, "header pin 18") {
		t.Errorf("with the default pins it says %q", text)
	}
	clear(using.Pins[:])
	if text := hint.Text(&using); strings.Contains(text, "header pin") {
		t.Errorf("with no pins it says %q", text)
	}
}

func TestBreakLineLosesNothing(t *testing.T) {
	const noticeWidth = 286
	squash := strings.NewReplacer(" ", "", "\n", "").Replace
	for _, text := range []string{
		strings.Repeat("a warning of many words ", 8) + "ends",
		"/" + strings.Repeat("no/spaces/", 20),
		"two\nlines, and a café",
	} {
		var kept strings.Builder
		for rest := text; rest != ""; {
			var line string
			line, rest = new(sheetOfSize(display.Width, display.Height)).breakLine(rest, noticeWidth, display.Pen{})
			kept.WriteString(line)
			if (display.Pen{}).Width(line) > noticeWidth {
				t.Errorf("%q is too wide", line)
			}
		}
		if squash(kept.String()) != squash(text) {
			t.Errorf("%q became %q", text, &kept)
		}
	}
}
