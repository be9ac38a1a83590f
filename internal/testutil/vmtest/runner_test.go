//go:build vm

package vmtest_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/bench"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// withTune gives examples/runner three minutes of MP3 at 128 kbit/s, in place of its notes.
const withTune = `for i in $(seq 365); do cat "$checkout/audio/mp3/testdata/stereo.mp3"; done >assets/tune.mp3
	printf '%s\n' 'package main' 'import ("github.com/kiosk/kiosk"; "github.com/kiosk/kiosk/audio/mp3")' \
		'func init() { sounds["tune"] = kiosk.Must(mp3.Load(files, "assets/tune.mp3")) }' >tune.go`

// TestSlowScrollingAndMusic measures a map and a tune in the timed cabinet.
func TestSlowScrollingAndMusic(t *testing.T) {
	c := vmtest.Timed(t, vmtest.KernelArgs("video=Virtual-1:1920x1080@60"))
	vmtest.Host(t, `CGO_ENABLED=0 GOARCH=arm64 go test -c -o "$1" ./display/tiled`, vmtest.Shared("tiled.test"))
	out := c.Sh("cp /host/tiled.test /run; /run/tiled.test -test.run '^$' -test.bench Scroll; rm /run/tiled.test")
	t.Log(out)
	shares := regexp.MustCompile(`(\S+) refreshes\s`).FindAllStringSubmatch(out, -1)
	if len(shares) == 0 || decode[float64](t, shares[0][1]) >= 1 {
		t.Error("a map at 320x180 does not fit in a refresh")
	}

	c.Program = "runner"
	plain := attract(t, c, packageOutside(t, "runner"))
	report := decode[bench.Report](t, c.Sh("kiosk-game-runner bench --json 2>/dev/null"))
	t.Logf("its bench: %+v", report)
	tuned := attract(t, c, packageOutside(t, "runner", withTune))
	if report.AllocsPerFrame > 0.01 || tuned.packageKB-plain.packageKB > 4e6/1024 || tuned.ownKB-plain.ownKB > 2e6/1024 || report.MissedFraction > 0.003 {
		t.Error("a target is missed")
	}
}

// attraction is what a minute of attract mode takes. ownKB is the peak of the memory that no file backs.
type attraction struct{ packageKB, ownKB, fileKB, frames, missed, cpuSeconds float64 }

func attract(t *testing.T, c *vmtest.Cabinet, deb string) (a attraction) {
	t.Helper()
	c.Sh("dpkg -i " + deb)
	c.Configure("[audio]\nattract = true")
	c.StartGame()
	c.WaitButtons()
	script := `cd /proc/` + c.Property("MainPID") + `
		peak() { while read -r name kb _; do case $name in RssAnon:) [ $kb -lt $own ] || own=$kb;; RssFile:) file=$kb;; esac; done <status; }
		own=0; for i in $(seq 120); do sleep 0.5; peak; done
		echo $(($(stat -c %s ` + deb + `) / 1024)) $own $file
		kiosk-game-runner metrics | sed -n 's/^kiosk_\(missed_\)*frames_total.* //p'
		awk '{ print ($14 + $15) / 100 }' stat; systemctl stop kiosk-game-runner`
	if _, err := fmt.Sscan(c.Sh(script), &a.packageKB, &a.ownKB, &a.fileKB, &a.frames, &a.missed, &a.cpuSeconds); err != nil {
		t.Fatal(err)
	}
	t.Logf("%+v", a)
	return a
}
