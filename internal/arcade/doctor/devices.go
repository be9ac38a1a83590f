package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/display/kms"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/disk"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/platform/sysname"
)

func (m machine) screen(s *settings.Settings, output kms.Output, err error) Finding {
	driver, mode := s.Driver, output.Mode
	if driver == video.Web {
		return skipped("display.driver is web, so the picture goes to a browser", "")
	}
	if err == nil && driver != video.Fbdev {
		if unmet := s.Picture.Unmet(video.Port(mode.Port), mode.Width, mode.Height, mode.Refresh); unmet != "" {
			return failed(unmet, "check the cable, or choose again under Screen in the operator menu")
		}
		return ok(describe(output))
	}
	// A card keeps a framebuffer even with no screen, so one proves nothing beside it.
	noCard := errors.Is(err, fs.ErrNotExist)
	if driver == video.Fbdev || driver == video.Auto && noCard {
		if found := m.glob("sys/class/graphics/fb[0-9]*"); len(found) > 0 {
			return m.framebuffer(found[0])
		}
	}
	switch {
	case driver == video.Fbdev:
		return failed("there is no framebuffer", "set display.driver to auto, or load the panel's overlay in config.txt")
	case noCard && driver == video.Auto && !m.isPi():
		return skipped("this machine has no screen of its own", "run the game by hand to play in a browser")
	}
	return failed(fault.Split(err))
}

func describe(o kms.Output) string {
	text := fmt.Sprintf("%s, %dx%d", o.Mode.Port, o.Mode.Width, o.Mode.Height)
	if o.Mode.Refresh > 0 {
		text += fmt.Sprintf(" at %.4g Hz", 1/o.Mode.Refresh.Seconds())
	}
	return text + ", on " + o.Card
}

func (m machine) framebuffer(sysfs string) Finding {
	node := "/dev/" + path.Base(sysfs)
	switch err := m.access(node, disk.ReadWrite); {
	case errors.Is(err, fs.ErrPermission):
		return failed("no permission to use "+node, "add this user to the video group and log in again")
	case err != nil:
		return skipped(fmt.Sprintf("%s cannot be reached (%s)", node, fault.Why(err)), "run the game by hand to play in a browser")
	}
	return ok(fmt.Sprintf("framebuffer %s, %s", node, strings.Replace(m.read(sysfs+"/virtual_size"), ",", "x", 1)))
}

func (m machine) isPi() bool {
	return strings.HasPrefix(m.read("sys/firmware/devicetree/base/model"), "Raspberry Pi")
}

func (m machine) buttons(program string, pins []input.Code) Finding {
	if len(pins) == 0 {
		return skipped("no control is on a GPIO pin", "")
	}
	chip, err := m.findChip()
	if errors.Is(err, fs.ErrNotExist) {
		return skipped(fault.Split(err))
	}
	if err != nil {
		return failed(fault.Split(err))
	}
	var troubles []error
	var free, held int
	for _, pin := range pins {
		switch line, err := chip.FreeLine(pin); {
		case err == nil:
			free++
		case isOurs(program, line):
			held++
		default:
			troubles = append(troubles, err)
		}
	}
	tree, _ := fs.Sub(m.root, gpiochip.DeviceTree[1:]) // fails only for a bad path
	if err := fault.Join(append(troubles, gpiochip.ReadUses(tree).Check(pins))...); err != nil {
		return failed(fault.Split(err))
	}
	return ok(fmt.Sprintf("pins on %s: %d held by the game, %d free", chip.Label, held, free))
}

// isOurs goes by the owner's name, which is a program's and its process number.
// The kernel keeps only its first 31 bytes.
func isOurs(program string, line gpiochip.Line) bool {
	owner, pid, _ := strings.Cut(line.Owner, "@")
	return owner == program || owner == fmt.Sprintf("%.31s", sysname.Game(program).Package()) || pid == strconv.Itoa(os.Getpid())
}

func (m machine) keyboards(s *settings.Settings) Finding {
	sysfs, _ := fs.Sub(m.root, inputdev.Sysfs[1:]) // fails only for a bad path
	var names []string
	var troubles []error
	devices := inputdev.List(sysfs)
	for _, device := range devices {
		if device.Remote {
			continue
		}
		if err := m.access(device.Path, disk.Read); err == nil {
			names = append(names, describeInput(device, s, devices))
		} else if !errors.Is(err, fs.ErrNotExist) { // a container has no nodes for its host's devices
			troubles = append(troubles, device.Explain(err))
		}
	}
	if err := fault.Join(troubles...); err != nil {
		return failed(fault.Split(err))
	}
	if len(names) == 0 {
		return skipped(fault.Split(inputdev.ErrNone))
	}
	return ok(strings.Join(names, ", "))
}

// describeInput gives a device's port where that matters: with several players, with a key that is tied to one, and for a spinner.
func describeInput(d inputdev.Device, s *settings.Settings, all []inputdev.Device) string {
	name := strconv.Quote(d.Name)
	if s.Players > 1 || d.Spinner || slices.ContainsFunc(s.KeyPorts[:], controls.IsNamed) {
		name += " on " + string(d.Port)
	}
	if seat := s.Plan().SeatIfPressed(d, all); seat > 0 {
		name += " (" + settings.PlayerName(seat) + ")"
	} else if d.Spinner {
		name += " (spins)"
	}
	return name
}

func (m machine) sound(s *settings.Settings, port string) Finding {
	if s.Output == "off" {
		return skipped("audio.output is off", "")
	}
	card, err := m.checkSound(s.Output, port)
	switch {
	case err == nil:
		return ok(fmt.Sprintf("%s, volume %d", card, s.Volume))
	case s.Output == "auto" && len(m.glob("sys/class/sound/card*/pcmC*D*p")) == 0:
		return skipped(fault.Split(err))
	}
	return failed(fault.Split(err))
}
