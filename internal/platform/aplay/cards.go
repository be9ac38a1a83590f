package aplay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/platform/disk"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/sysname"
)

// The outputs that are not names of cards.
const (
	auto = "auto" // the best card that plays
	off  = "off"  // no card
)

// machine is the outside world, which tests replace.
type machine struct {
	root         string // where sys and dev are
	program      string
	mixer        string        // the program that sets levels, or empty to leave them
	retry        time.Duration // between attempts
	stallTimeout time.Duration // how long a card may take no sound
}

func thisMachine() machine {
	return machine{root: "/", program: "aplay", retry: 2 * time.Second, stallTimeout: 5 * time.Second}
}

// card is a sound card that can play.
type card struct {
	name   string // ALSA's id, which unlike its number is the same at every boot
	device string // what aplay is to open
	node   string // its file in /dev/snd
	port   string // the HDMI socket that it belongs to, if any
	// noSpeakers says that the screen there takes sound, if at all, only to drop it.
	noSpeakers bool
	plugged    fs.FileInfo // is another file each time that the card is plugged in
}

// piPorts gives the socket of each of a Raspberry Pi's HDMI sound cards.
var piPorts = map[string]string{"vc4hdmi": "HDMI-A-1", "vc4hdmi0": "HDMI-A-1", "vc4hdmi1": "HDMI-A-2"}

// Outputs returns the values that the audio.output setting can have on this
// machine now: "auto", then the name of each card that can play.
func Outputs() []string { return append([]string{auto}, names(thisMachine().cards())...) }

// Check returns the name of the card that a [Player] would use, or the reason
// why it could not play. It makes no sound, and counts a busy card as working,
// because the running game may be using it.
func Check(output, port string) (string, error) {
	return thisMachine().check(route{output: output, port: port})
}

func (m machine) check(r route) (string, error) {
	cards, first := m.choose(r)
	for _, c := range cards {
		var note string
		if first != nil {
			note = ", since " + cards[0].name + " does not play"
		} else if r.isAuto() && cards[len(cards)-1].noSpeakers && m.rank(c, r.port) > screen {
			note = ", since the screen has no speakers"
		}
		switch err := m.open(context.Background(), c); {
		case r.silence(c) != nil:
			return "", r.silence(c)
		case err == nil:
			return c.name + note, nil
		case errors.Is(err, syscall.EBUSY):
			return c.name + " (in use)" + note, nil
		default:
			first = cmp.Or(first, err)
		}
	}
	return "", first
}

// open opens a card and closes it again, with no sound.
func (m machine) open(ctx context.Context, c card) error {
	if err := c.checkAccess(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, m.stallTimeout)
	defer cancel()
	var stderr stderrParser
	if err := m.command(ctx, c, &stderr).Run(); err != nil {
		return explain(c, err, stderr.line)
	}
	return nil
}

// checkAccess is needed because ALSA reports a card that it may not open as one that does not exist.
func (c card) checkAccess() error {
	if err := disk.Access(c.node, disk.ReadWrite); errors.Is(err, fs.ErrPermission) {
		return &fault.Error{Reason: "this user may not use sound output " + c.name, Cure: "add the user to the audio group", Err: errors.Join(err, errRefused)}
	}
	return nil
}

func (m machine) cards() []card {
	var cards []card
	streams, _ := fs.Glob(os.DirFS(m.root), "sys/class/sound/card*/pcmC*D*p") // the pattern is valid
	for _, stream := range streams {
		file := filepath.Join(m.root, filepath.Dir(stream), "id")
		id, _ := os.ReadFile(file) // these fail if the card has just gone
		plugged, _ := os.Stat(file)
		name := strings.TrimSpace(string(id))
		if name == "" || slices.Contains(names(cards), name) {
			continue
		}
		node := filepath.Base(stream)
		_, number, _ := strings.Cut(strings.TrimSuffix(node, "p"), "D")
		// On most cards the "default" device adds a mixer, and with it latency.
		// On HDMI it has no mixer, and is needed to make the IEC958 frames.
		// "sysdefault" is that device even if the owner has replaced "default".
		c := card{name: name, device: "plughw:CARD=" + name + ",DEV=" + number, node: filepath.Join(m.root, "dev/snd", node), port: piPorts[name], plugged: plugged}
		if c.port != "" {
			c.device, c.noSpeakers = "sysdefault:CARD="+name, video.LacksSpeakers(m.ports(), video.Port(c.port))
		}
		if sysname.IsGuest() { // the cabinet has made this its own card, at the operator's volume
			c.device = "default"
		}
		cards = append(cards, c)
	}
	return cards
}

func names(cards []card) []string {
	var names []string
	for _, c := range cards {
		names = append(names, c.name)
	}
	return names
}

// choose returns the cards to try for a route, best first, or why there are none.
func (m machine) choose(r route) ([]card, error) {
	cards := m.cards()
	if r.isAuto() {
		cards = slices.DeleteFunc(cards, card.isHeadset)
		slices.SortStableFunc(cards, func(a, b card) int { return cmp.Compare(m.rank(a, r.port), m.rank(b, r.port)) })
	} else if i := slices.IndexFunc(cards, func(c card) bool { return strings.EqualFold(c.name, r.output) }); i >= 0 {
		cards = cards[i : i+1]
	} else if len(cards) > 0 {
		return nil, &fault.Error{
			Reason: fmt.Sprintf("there is no sound output %q", r.output),
			Cure:   "plug it in, or set audio.output to auto or " + strings.Join(names(cards), " or "),
		}
	}
	if len(cards) == 0 {
		return nil, &fault.Error{
			Reason: "there is no sound card",
			Cure:   "connect an HDMI screen with speakers, or a USB sound card",
			Err:    fs.ErrNotExist,
		}
	}
	return cards, nil
}

func (r route) isAuto() bool { return strings.EqualFold(r.output, auto) }

// silence returns why nothing would be heard from a card that plays, or nil. Whoever names a card is believed.
func (r route) silence(c card) error {
	if !c.noSpeakers || !r.isAuto() {
		return nil
	}
	return &fault.Error{Reason: video.ErrNoSpeakers.Error(), Cure: "plug in a USB sound card, or set the sound's output to off", Err: video.ErrNoSpeakers}
}

// isHeadset reports whether the card is a console pad's headset socket, which takes
// sound with nothing plugged into it.
func (c card) isHeadset() bool { return strings.HasPrefix(c.name, "Controller") }

// rank is a card's place in the order that auto tries.
type rank uint8

const (
	amplifier rank = iota // on the header, as a Picade's is
	screen                // the HDMI socket that has the picture
	added                 // such as a USB card
	jack
	otherScreen
	silentScreen // is tried all the same, since a screen can be wrong about itself
)

func (m machine) ports() fs.FS { return os.DirFS(filepath.Join(m.root, video.Sysfs)) }

func (m machine) rank(c card, port string) rank {
	switch {
	case c.noSpeakers:
		return silentScreen
	case strings.HasPrefix(c.name, "sndrpi"):
		return amplifier
	case c.port != "" && (c.port == port || port == "" && slices.Contains(video.Ports(m.ports()), video.Port(c.port))): // a display driver may not know its port
		return screen
	case c.port != "":
		return otherScreen
	case c.name == "Headphones":
		return jack
	}
	return added
}
