//go:build !unix

package launch

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func ownGroup() *syscall.SysProcAttr { return nil }

// askToEnd is for Windows, which knows a process's children only while it lives.
func askToEnd(p *os.Process) error {
	return exec.Command("taskkill", "/f", "/t", "/pid", strconv.Itoa(p.Pid)).Run()
}

func killGroup(*os.Process) {}
