//go:build unix

package launch

import (
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/guest"
	"github.com/kiosk/kiosk/internal/arcade/guest/folder"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

func script(t *testing.T, text string) *folder.Folder {
	t.Helper()
	return &folder.Folder{Guest: settings.Guest{Run: []string{"/bin/sh", "-c", text}}, Path: t.TempDir(), Program: "jam"}
}

func TestWhatAChildPrints(t *testing.T) {
	for text, want := range map[string]guest.State{
		"echo kiosk: score 5; printf 'kiosk: score 1200'":               {Score: 1200},
		`printf 'INFO kiosk: score\t12.5\r\n' >&2`:                      {Score: 12},
		"echo kiosk: score 7; echo kiosk: score NaN; echo kiosk: ended": {Score: 7},
		"echo kiosk: score 1e30":                                        {Score: maxScore},
		"echo kiosk: score -4":                                          {},
		"head -c 20000000 /dev/zero; echo; echo kiosk: score 3":         {Score: 3},
		"seq 100000; exit 3":                                            {Failure: "it ended with exit status 3", Output: "99999\n100000"},
	} {
		r := Child(script(t, text), io.Discard)
		<-r.done
		got := r.State()
		if !got.Ended || got.Score != want.Score || got.Failure != want.Failure || !strings.HasSuffix(got.Output, want.Output) || len(got.Output) > tailSize {
			t.Errorf("%s: %+v", text, got)
		}
	}
}

func TestNothingOfAChildSurvives(t *testing.T) {
	// Each process has the FIFO open, so it ends when the last has gone.
	f := script(t, "trap '' TERM; exec 3>alive; sleep 999 & echo kiosk: score 9; wait")
	if err := syscall.Mkfifo(filepath.Join(f.Path, "alive"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := Child(f, io.Discard)
	alive, err := os.Open(filepath.Join(f.Path, "alive"))
	if err != nil {
		t.Fatal(err)
	}
	for r.State().Score == 0 {
		time.Sleep(time.Millisecond)
	}
	r.Close()
	if _, err := io.ReadAll(alive); err != nil || r.State() != (guest.State{Started: true, Ended: true, Score: 9}) {
		t.Errorf("%+v, %v", r.State(), err)
	}
}

// serve stands for the root helper. It answers a request, and says more once it is told to stop.
func serve(t *testing.T, answer, last string) (s Service, request <-chan string) {
	t.Helper()
	s = Service{Socket: filepath.Join(t.TempDir(), "s"), SoundCard: "Jack", Volume: 50}
	listener, err := net.Listen("unix", s.Socket)
	if err != nil {
		t.Fatal(err)
	}
	requests := make(chan string, 1)
	go func() {
		defer listener.Close() //nolint:errcheck // a test's
		conn, _ := listener.Accept()
		defer conn.Close() //nolint:errcheck // a test's
		text := make([]byte, 1000)
		n, _ := conn.Read(text)
		requests <- string(text[:n])
		_, _ = io.WriteString(conn, answer)
		if last != "" {
			_, _ = io.ReadAll(conn)
			_, _ = io.WriteString(conn, last)
		}
	}()
	return s, requests
}

func TestTheHelpersAnswers(t *testing.T) {
	const started = "kiosk: started\n"
	for answer, want := range map[string]string{
		started + "\nkiosk: ended success\n":       "",
		started + "\nkiosk: ended timeout 0 \n":    "",
		started + "x\nkiosk: ended exit-code 3 \n": "it exited with status 3",
		started + "\nkiosk: ended core-dump 11 \n": "it was ended by signal 11",
		started + "\nkiosk: ended oom-kill 9 \n":   "it ran out of memory",
		"no room\n\nkiosk: ended unstarted\n":      "it could not be started: no room",
		started:                                    "the service that starts guests broke off",
	} {
		s, _ := serve(t, answer, "")
		r := s.Start(script(t, ""))
		if <-r.done; r.State().Failure != want {
			t.Errorf("%q gives %+v", answer, r.State())
		}
	}
}

func TestAScoreOnTheWayOutCounts(t *testing.T) {
	s, request := serve(t, "kiosk: started\n", "kiosk: score 8\nkiosk: ended timeout 9\n")
	f := script(t, "$(id) 'x'")
	r := s.Start(f)
	if got, want := <-request, "jam\n"+filepath.Base(f.Path)+"\n6\nJack\n0.2500\nfalse\n/bin/sh\n-c\n$(id) 'x'\n"; got != want {
		t.Errorf("the request is %q", got)
	}
	if r.Close(); r.State() != (guest.State{Started: true, Ended: true, Score: 8}) {
		t.Errorf("%+v", r.State())
	}
}
