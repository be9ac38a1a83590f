//go:build vm

package vmtest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"syscall"
	"time"
)

// qemu is one run of the machine, from power on to power off.
type qemu struct {
	process               *os.Process
	exited                chan struct{}
	monitor, wires, shell link
	gpioChip              string       // its path in QEMU's object tree
	header                string       // the guest's folder of the fitted header's lines, if any
	flips                 atomic.Int64 // pictures that the guest has sent to its screen
	writes                atomic.Int64 // requests that it has sent to its disks
	greeted               bool         // the guest's shell is there
	logStart              string       // the journal's cursor when this test began
}

// A link is a conversation in lines of text with QEMU or the guest.
type link struct {
	conn  net.Conn
	lines *bufio.Reader
}

// Boot switches the cabinet on, with its disks as they were left, and waits
// until it has finished starting.
func (c *Cabinet) Boot() {
	c.t.Helper()
	c.SwitchOn()
	c.Resume()
}

// SwitchOn is the first half of [Cabinet.Boot]: the guest has yet to run an
// instruction, and its switches can be set.
func (c *Cabinet) SwitchOn() { c.t.Helper(); c.switchOn() }

func (c *Cabinet) switchOn(more ...string) {
	c.t.Helper()
	q := &qemu{exited: make(chan struct{})}
	cmd := exec.Command("qemu-system-aarch64", append(c.arguments(), more...)...)
	cmd.Dir = c.dir
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	for _, l := range []*link{&q.monitor, &q.wires, &q.shell} {
		cmd.ExtraFiles = append(cmd.ExtraFiles, c.connect(l))
	}
	stderr, err := cmd.StderrPipe()
	c.must(err)
	c.must(cmd.Start())
	for _, end := range cmd.ExtraFiles {
		c.must(end.Close())
	}
	q.process, c.power = cmd.Process, q
	go func() {
		q.countEvents(stderr)
		_ = cmd.Wait() // being killed is how most runs end
		close(q.exited)
	}()
	c.command("qmp_capabilities", nil)
	c.findGPIOChip()
	c.openSwitches()
	if c.stick {
		c.PlugStick()
	}
}

// The events that QEMU traces for us.
const (
	flipEvent  = "virtio_gpu_cmd_res_flush"
	writeEvent = "virtio_blk_handle_write"
)

// countEvents reads QEMU's standard error to its end.
func (q *qemu) countEvents(stderr io.Reader) {
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		switch line := lines.Text(); {
		case strings.Contains(line, flipEvent):
			q.flips.Add(1)
		case strings.Contains(line, writeEvent):
			q.writes.Add(1)
		default:
			log.Print(line)
		}
	}
}

// Writes returns how many writes the guest has sent to its disks since power-on.
func (c *Cabinet) Writes() int { return int(c.power.writes.Load()) }

// Run lets the guest run, and does not wait for it.
func (c *Cabinet) Run() { c.t.Helper(); c.command("cont", nil) }

// Resume is the second half of [Cabinet.Boot].
func (c *Cabinet) Resume() {
	c.t.Helper()
	c.Run()
	if greeting := c.read(c.power.shell); greeting != "ready" {
		c.t.Fatalf("the guest's shell said %q", greeting)
	}
	c.power.greeted = true
	// Under emulation the game would leave them little of the only core.
	c.Sh("renice -n -5 -p 1 $$ $(pidof systemd-udevd systemd-journald)")
}

// CutPower pulls the plug. Whatever the guest has not sent to its disks is lost.
func (c *Cabinet) CutPower() {
	q := c.power
	_ = q.process.Kill() // it may have ended by itself
	<-q.exited
	for _, l := range []link{q.monitor, q.wires, q.shell} {
		_ = l.conn.Close()
	}
	c.power = nil
}

// WaitOff waits for the guest to end its own run, and returns the kernel's last
// words, which tell a power-off from a reboot.
func (c *Cabinet) WaitOff() string {
	c.t.Helper()
	select {
	case <-c.power.exited:
	case <-time.After(*waitLimit):
		c.t.Fatal("the guest did not shut down")
	}
	c.CutPower()
	return Host(c.t, `tail -n 1 "$1"`, c.path("console.log"))
}

// Reboot restarts the guest in the orderly way.
func (c *Cabinet) Reboot() {
	c.t.Helper()
	c.ShutDown()
	c.Boot()
}

// ShutDown is the first half of [Cabinet.Reboot].
func (c *Cabinet) ShutDown() {
	c.t.Helper()
	c.write(c.power.shell, "systemctl reboot")
	c.WaitOff()
}

// Sh runs a script in the guest as root, stopping at the first command that
// fails, and returns its output, trimmed. A failure fails the test.
func (c *Cabinet) Sh(script string) string {
	c.t.Helper()
	out, ok := c.Try(script)
	if !ok {
		c.t.Fatalf("in the guest: %s\n%s", script, out)
	}
	return out
}

// Try is [Cabinet.Sh] for a script that may fail.
func (c *Cabinet) Try(script string) (output string, ok bool) {
	c.t.Helper()
	const end = "end of script: "
	c.write(c.power.shell, fmt.Sprintf(`(set -e; eval %s) </dev/null; printf '\n%s%%d\n' $?`, quote(script), end))
	var out strings.Builder
	for {
		line := c.read(c.power.shell)
		if status, done := strings.CutPrefix(line, end); done {
			return strings.TrimSpace(out.String()), status == "0"
		}
		out.WriteString(line + "\n")
	}
}

func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// object is the arguments of a monitor command.
type object map[string]any

// command sends one command to QEMU's monitor (QMP) and returns its result.
func (c *Cabinet) command(name string, arguments object) json.RawMessage {
	c.t.Helper()
	message := object{"execute": name}
	if arguments != nil {
		message["arguments"] = arguments
	}
	request, err := json.Marshal(message)
	c.must(err)
	c.write(c.power.monitor, string(request))
	for { // past the greeting and any events
		var reply struct{ Return, Error json.RawMessage }
		c.must(json.Unmarshal([]byte(c.read(c.power.monitor)), &reply))
		if reply.Error != nil {
			c.t.Fatalf("%s: %s", request, reply.Error)
		}
		if reply.Return != nil {
			return reply.Return
		}
	}
}

// connect opens a link and returns its far end.
func (c *Cabinet) connect(l *link) *os.File {
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0)
	c.must(err)
	near := os.NewFile(uintptr(ends[0]), "near")
	l.conn, err = net.FileConn(near)
	c.must(err)
	c.must(near.Close())
	l.lines = bufio.NewReader(l.conn)
	return os.NewFile(uintptr(ends[1]), "far")
}

func (c *Cabinet) write(l link, line string) {
	c.t.Helper()
	c.must(l.conn.SetWriteDeadline(time.Now().Add(*waitLimit)))
	_, err := fmt.Fprintln(l.conn, line)
	c.must(err)
}

func (c *Cabinet) read(l link) string {
	c.t.Helper()
	c.must(l.conn.SetReadDeadline(time.Now().Add(*waitLimit)))
	line, err := l.lines.ReadString('\n')
	c.must(err)
	return strings.TrimSuffix(line, "\n")
}
