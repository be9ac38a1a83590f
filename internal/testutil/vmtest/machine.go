//go:build vm

package vmtest

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
)

// board is the machine without its devices. Its one core makes the guest stall
// as a whole when the host is busy, which [Cabinet.settle] relies on.
func (c *Cabinet) board() string {
	return "-machine virt -accel tcg -smp 1 -m 512 -nodefaults -display none -cpu " + c.system.cpu
}

// arguments describes the hardware to QEMU, which runs in the cabinet's folder.
// The control sockets are its descriptors 3 to 5.
func (c *Cabinet) arguments() []string {
	args := strings.Fields(c.board() + c.drives() + ` -S -no-reboot -dtb board.dtb -serial file:console.log
		-chardev socket,id=monitor,fd=3 -mon monitor,mode=control
		-chardev socket,id=qtest,fd=4 -qtest chardev:qtest -qtest-log none
		-chardev socket,id=shell,fd=5 -device virtio-serial-pci -device virtserialport,chardev=shell,name=shell
		-virtfs local,path=../shared,mount_tag=host,security_model=none,readonly=on
		-device virtio-rng-pci
		-device qemu-xhci
		-audiodev wav,id=speaker,path=sound.wav,out.frequency=48000,out.channels=1
		-audiodev none,id=unheard
		-device intel-hda -device hda-output,audiodev=speaker
		-trace ` + flipEvent + " -trace " + writeEvent)
	if c.timed {
		args = append(args, countInstructions...)
	}
	return append(args,
		// QEMU's EDID offers this size only at 75 Hz, and the game would take 1080p at 60.
		"-device", fmt.Sprintf("virtio-gpu-pci,edid=off,xres=%d,yres=%d", screenWidth, screenHeight),
		"-kernel", c.image("kernel"), "-initrd", c.image("initramfs"),
		"-append", c.kernelArguments())
}

func (c *Cabinet) kernelArguments() string {
	// The self-tests and the hardening take much of an emulated boot.
	args := "console=ttyAMA0 quiet panic=-1 cryptomgr.notests mitigations=off init_on_alloc=0 apparmor=0 audit=0 "
	// At random addresses QEMU translates each program afresh, which doubles the time of a boot.
	args += "norandmaps nokaslr "
	if c.timed || c.firmwareScreen {
		args += "modprobe.blacklist=virtio_gpu "
	}
	if c.flashed != "" {
		args += strings.Replace(c.OnLaptop("mtype c:cmdline.txt"), "serial0", "ttyAMA0", 1) + " "
	}
	return args + c.Cmdline
}

func (c *Cabinet) image(file string) string {
	c.t.Helper()
	dir, err := c.system.image()
	c.must(err)
	return filepath.Join(dir, file)
}

// makeDeviceTree names the GPIO lines as a Pi does, and frees the one that the
// board would use as its power button.
func (c *Cabinet) makeDeviceTree() {
	args := []string{c.dir}
	for _, pin := range pins() {
		args = append(args, "GPIO"+strconv.Itoa(int(pin)))
	}
	Host(c.t, `cd "$1"; shift
		qemu-system-aarch64 `+c.board()+` -machine dumpdtb=board.dtb
		fdtput -r board.dtb /gpio-keys
		fdtput -t s board.dtb /pl061@9030000 gpio-line-names "$@"`, args...)
	if c.firmwareScreen {
		c.describeFirmwareScreen()
	}
}
