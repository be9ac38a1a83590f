package privileged

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"maps"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

const exportScript = "../../../systemd/export"

// serve does what a socket unit does: it runs a command on one connection.
func serve(t *testing.T, helper string, command ...string) Client {
	t.Helper()
	dir := t.TempDir()
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(dir, helper)})
	if err != nil {
		t.Fatal(err)
	}
	done := make(chan struct{})
	t.Cleanup(func() {
		_ = listener.Close()
		<-done
	})
	go func() {
		defer close(done)
		conn, err := listener.AcceptUnix()
		if err != nil {
			return
		}
		socket, err := conn.File()
		_ = conn.Close()
		if err != nil {
			t.Error(err)
			return
		}
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = socket, socket, socket
		_ = cmd.Run() // the client's error is what the tests look at
		_ = socket.Close()
	}()
	return Client{Dir: dir}
}

// partition returns a folder that holds an earlier export, and a check of what
// it holds later.
func partition(t *testing.T) (dir string, holds func(report, backup, previous string)) {
	t.Helper()
	dir = t.TempDir()
	for _, name := range []string{"kiosk-report.txt", "kiosk-backup.zip"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("old"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir, func(report, backup, previous string) {
		t.Helper()
		entries, _ := os.ReadDir(dir)
		got := map[string]string{}
		for _, e := range entries {
			data, _ := os.ReadFile(filepath.Join(dir, e.Name()))
			got[e.Name()] = string(data)
		}
		want := map[string]string{"kiosk-report.txt": report, "kiosk-backup.zip": backup}
		if previous != "" {
			want["kiosk-backup.previous.zip"] = previous
		}
		if !maps.Equal(got, want) {
			t.Errorf("the partition holds %.40q, want %.40q", got, want)
		}
	}
}

func TestExportWritesBothFilesAndKeepsTheBackupBefore(t *testing.T) {
	dir, holds := partition(t)
	report, backup := "all well\n\n", strings.Repeat("PK\x00\xff\n$(x)", 100_000)
	for range 2 { // the same backup again does not push the one before it out
		if err := serve(t, "export", exportScript, dir).Export(t.Context(), Files{Report: []byte(report), Backup: []byte(backup)}); err != nil {
			t.Fatal(err)
		}
		holds(report, backup, "old")
	}
}

func TestABackupIsKeptUnlessTheGameSaysThatItMayGo(t *testing.T) {
	dir, _ := partition(t)
	export := func(backup string, replaces bool) error {
		return serve(t, "export", exportScript, dir).Export(t.Context(), Files{Backup: []byte(backup), ReplacesPrevious: replaces})
	}
	err := errors.Join(export("a", false), export("b", false), export("c", true), export("d", false))
	for name, want := range map[string]string{"zip": "d", "previous.zip": "c", "kept-1.zip": "old", "kept-2.zip": "b", "kept-3.zip": ""} {
		if got, _ := os.ReadFile(filepath.Join(dir, "kiosk-backup."+name)); err != nil || string(got) != want {
			t.Errorf("kiosk-backup.%s has %q, want %q; %v", name, got, want, err)
		}
	}
	exports := 0
	for ; err == nil && exports < 20; exports++ {
		err = export(strings.Repeat("e", exports+1), false)
	}
	if all, _ := filepath.Glob(dir + "/*.zip"); len(all) != 17 || exports != 14 || !strings.Contains(err.Error(), "move the files named kiosk-backup.kept") {
		t.Errorf("export %d gave %v, and left %v", exports, err, all)
	}
}

func TestEmptyBackupKeepsTheLast(t *testing.T) {
	dir, holds := partition(t)
	if err := serve(t, "export", exportScript, dir).Export(t.Context(), Files{Report: []byte("new")}); err != nil {
		t.Fatal(err)
	}
	holds("new", "old", "")
}

func TestTheSpreadsheetAndTheCountsStayUntilThereAreOthers(t *testing.T) {
	dir, _ := partition(t)
	for _, files := range []Files{{Spreadsheet: []byte("a,b\r\n"), Counts: []byte("{}")}, {}} {
		err := serve(t, "export", exportScript, dir).Export(t.Context(), files)
		for name, want := range map[string]string{"kiosk-audits.csv": "a,b\r\n", store.CountsName: "{}"} {
			if got, _ := os.ReadFile(filepath.Join(dir, name)); err != nil || string(got) != want {
				t.Errorf("after sending %+v, %s has %q, %v", files, name, got, err)
			}
		}
	}
}

func TestOversizeIsRefused(t *testing.T) {
	for _, size := range []struct{ report, backup, sheet, counts int }{{1<<20 + 1, 1, 1, 1}, {1, 32<<20 + 1, 1, 1}, {1, 1, 1<<20 + 1, 1}, {1, 1, 1, 4<<20 + 1}} {
		dir, holds := partition(t)
		err := serve(t, "export", exportScript, dir).Export(t.Context(), Files{
			Report: make([]byte, size.report), Backup: make([]byte, size.backup), Spreadsheet: make([]byte, size.sheet), Counts: make([]byte, size.counts),
		})
		if err == nil || !strings.Contains(err.Error(), "over the limit") {
			t.Errorf("%+v: got %v, want a refusal", size, err)
		}
		holds("old", "old", "")
	}
}

func TestBadRequestKeepsTheLastExport(t *testing.T) {
	for request, want := range map[string]string{
		"":                      "malformed",
		"-0000001x":             "malformed",
		"1 -o 1  x":             "malformed",
		"00000001a":             "malformed",
		"00000009abc":           "cut short",
		"00000001a00000010abcd": "cut short",
	} {
		dir, holds := partition(t)
		cmd := exec.Command(exportScript, dir)
		cmd.Stdin = strings.NewReader(request)
		if out, err := cmd.CombinedOutput(); err == nil || !bytes.Contains(out, []byte(want)) {
			t.Errorf("%q: got %q, %v; want %q", request, out, err, want)
		}
		holds("old", "old", "")
	}
}

func TestOnlyOKIsSuccess(t *testing.T) {
	if err := serve(t, "shutdown", "echo", "ok").Shutdown(t.Context()); err != nil {
		t.Error(err)
	}
	if err := serve(t, "shutdown", "true").Shutdown(t.Context()); err == nil {
		t.Error("silence was taken for success")
	}
	if err := (Client{Dir: t.TempDir()}).Shutdown(t.Context()); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("with no helper: got %v", err)
	}
}

func TestContextEndsTheWait(t *testing.T) {
	dir := t.TempDir()
	listener, err := net.Listen("unix", filepath.Join(dir, "shutdown"))
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	result := make(chan error)
	go func() { result <- Client{Dir: dir}.Shutdown(ctx) }()
	conn, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	cancel()
	if err := <-result; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
	_ = conn.Close()
	_ = listener.Close()
}

const exportCure = ": restart the machine and try again; if this lasts, replace the SD card"

func TestAnExportServiceThatHangsOrHasStoppedIsExplained(t *testing.T) {
	c := Client{Dir: t.TempDir()}
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(c.Dir, "export")})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	err = c.Export(ctx, Files{Backup: make([]byte, 1<<20)}) // more than the socket holds
	if want := "the export service failed (it did not answer in time)" + exportCure; !errors.Is(err, context.DeadlineExceeded) || err.Error() != want {
		t.Errorf("got %v, want %q with its cause", err, want)
	}

	listener.SetUnlinkOnClose(false)
	_ = listener.Close()
	err = c.Export(t.Context(), Files{})
	if want := "the export service failed (it is not running)" + exportCure; err == nil || err.Error() != want {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestEachAnswerBecomesAReasonAndACure(t *testing.T) {
	const cannotWrite = "cannot write to the SD card's boot partition "
	for answer, want := range map[string]string{
		"head: error writing 'standard output': No space left on device":    cannotWrite + "(the disk is full): put the card in a computer, and delete old package files (.deb) from it",
		"export: 25: cannot create kiosk-report.new: Read-only file system": cannotWrite + "(the disk is read-only): lift its write protection in raspi-config; if it has none, replace the card",
		"sync: error syncing 'kiosk-report.new': Input/output error":        cannotWrite + "(the card or device gave a read or write error)" + exportCure,
		"export: 9: cd: can't cd to /boot/firmware":                         "the export service could not do it" + exportCure,
		"the request was cut short":                                         "the export service failed (the request was cut short)" + exportCure,
		"":                                                                  "the export service failed (it gave no answer)" + exportCure,
	} {
		err := serve(t, "export", "echo", answer).Export(t.Context(), Files{})
		if err == nil || err.Error() != want || !strings.Contains(fault.Detail(err), answer) {
			t.Errorf("%q: got %v, want %q, and the answer for the log", answer, err, want)
		}
	}
	err := serve(t, "shutdown", "echo", "Failed to start poweroff.target: Access denied").Shutdown(t.Context())
	if want := "the shutdown service could not do it: try again, or wait ten seconds and switch the power off"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestAFullPartitionIsExplained(t *testing.T) {
	dir, holds := partition(t)
	if err := os.Symlink("/dev/full", filepath.Join(dir, "kiosk-report.new")); err != nil {
		t.Fatal(err)
	}
	err := serve(t, "export", exportScript, dir).Export(t.Context(), Files{Report: []byte("report")})
	if err == nil || !strings.Contains(err.Error(), "(the disk is full): put the card in a computer") {
		t.Errorf("got %v", err)
	}
	holds("old", "old", "")
}
