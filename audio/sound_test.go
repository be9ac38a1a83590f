package audio_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/audio"
)

func TestMustParsePanicsWithTheLine(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.HasPrefix(got, "audio: line 2: ") {
			t.Errorf("it panicked with %q", got)
		}
	}()
	audio.MustParse("piece x\nbell H4")
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestThePackageCommentNamesEveryVoice(t *testing.T) {
	_, listed, _ := strings.Cut(read(t, "sound.go"), "The built-in voices")
	listed, _, _ = strings.Cut(listed, "package audio")
	voices := regexp.MustCompile(`(?m)^instrument (\w+)`).FindAllStringSubmatch(read(t, "internal/synth/voices.txt"), -1)
	if len(voices) == 0 {
		t.Fatal("found no voices")
	}
	for _, voice := range voices {
		if !regexp.MustCompile(`\b` + voice[1] + `\b`).MatchString(listed) {
			t.Errorf("it leaves out %s", voice[1])
		}
	}
}

func TestTheGuidesNotesParse(t *testing.T) {
	_, notes, _ := strings.Cut(read(t, "../docs/sound.md"), "```text\n")
	notes, _, _ = strings.Cut(notes, "```")
	if found, err := audio.Parse(notes); err != nil || len(found) == 0 {
		t.Errorf("%d pieces, %v", len(found), err)
	}
}
