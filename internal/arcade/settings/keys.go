package settings

import (
	"math"
	"regexp"
	"strings"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
)

// The keys that code refers to by name.
const (
	Name               ID = "cabinet.name"
	FreePlay           ID = "cabinet.free_play"
	CoinsPerCredit     ID = "cabinet.coins_per_credit"
	BlockedInitials    ID = "cabinet.blocked_initials"
	MenuPIN            ID = "cabinet.menu_pin"
	Setup              ID = "cabinet.setup"
	Driver             ID = "display.driver"
	Port               ID = "display.port"
	Mode               ID = "display.mode"
	Rotate             ID = "display.rotate"
	Aspect             ID = "display.aspect"
	Margin             ID = "display.margin"
	Fit                ID = "display.fit"
	Tube               ID = "display.tube"
	Overlay            ID = "display.overlay"
	Volume             ID = "audio.volume"
	Output             ID = "audio.output"
	AttractSound       ID = "audio.attract"
	Players            ID = "input.players"
	InputPreset        ID = "input.preset"
	NoStandardKeys     ID = "input.no_standard_keys"
	CoinNormallyClosed ID = "input.coin_normally_closed"
	ServiceChord       ID = "input.service_chord"
)

func cabinetKeys(name string) []*Key {
	return []*Key{
		text(&Key{
			ID: Name, Default: name, canon: cabinetName, whyNot: whyNotName,
			Allowed: "1 to 24 Latin letters, digits and signs",
			Help:    "The cabinet's name, shown in attract mode.",
		}, func(s *Settings) *string { return &s.Name }),
		flag(FreePlay, true, "With this on, games are free. With it off, each takes a credit.",
			func(s *Settings) *bool { return &s.FreePlay }),
		number(span(CoinsPerCredit, 1, 1, 20, 1, "The coin pulses that buy a credit, until a price is set."),
			func(s *Settings) *int { return &s.Prices.CoinsPerCredit }),
		text(&Key{
			ID: BlockedInitials, Default: "ASS CUM FAG FCK FUC FUK KKK NIG SEX TIT", canon: initialsList,
			Allowed: "groups of three letters or digits, with spaces between them",
			Help:    "Initials that the top ten refuses.",
		}, func(s *Settings) *string { return &s.BlockedInitials }),
		pinSetting(),
		flag(Setup, false, "Opens the screen that learns each control, until it has been completed once.",
			func(s *Settings) *bool { return &s.Setup }),
	}
}

func deviceKeys() []*Key {
	return []*Key{
		text(choice(Driver, Text, "auto", "How the picture reaches the screen. Auto takes the best that works.", video.DriverNames()...),
			func(s *Settings) *video.Driver { return &s.Driver }),
		parsed(&Key{
			ID: Port, Default: "auto", Allowed: "auto, or a socket as the operator menu shows it, such as HDMI-A-2 or DSI-1",
			Help: "Which screen has the game, if there are two. Auto prefers HDMI.",
		}, video.ParsePort, video.Port.String, func(s *Settings) *video.Port { return &s.Picture.Port }),
		parsed(&Key{
			ID: Mode, Default: "auto", Allowed: "auto, or a mode such as 1280x720, 1920x1080@50 or 720x576i",
			Help: "The size of the picture that is sent. It must be one that the screen offers.",
		}, video.ParseMode, video.Mode.String, func(s *Settings) *video.Mode { return &s.Picture.Mode }),
		number(withUnit(degrees, choice(Rotate, Number, "0", "Turns the picture clockwise, in degrees.", "0", "90", "180", "270")),
			func(s *Settings) *display.Rotation { return &s.Layout.Rotate }),
		parsed(&Key{
			ID: Aspect, Default: "auto", Choices: strings.Fields("auto 4:3 5:4 3:2 16:10 16:9 21:9"),
			Allowed: "auto, or the screen's two sides as whole numbers, such as 4:3 or 16:9",
			Help:    "The screen's true shape. Set it if squares look stretched.",
		}, display.ParseAspect, display.Aspect.String, func(s *Settings) *display.Aspect { return &s.Layout.Aspect }),
		number(withUnit(percent, span(Margin, 0, 0, 15, 1, "A black border, in percent, for a television that cuts off the edges.")),
			func(s *Settings) *int { return &s.Layout.Margin }),
		flag(Fit, false, "Fills a small or odd screen. Without a GPU, that makes pixels uneven.",
			func(s *Settings) *bool { return &s.Layout.Fit }),
		flag(Tube, false, "Scanlines and a mask, as on a tube. Only a GPU can draw them.",
			func(s *Settings) *bool { return &s.Layout.Tube }),
		flag(Overlay, false, "Shows frame time, steps, drops and misses over the picture.",
			func(s *Settings) *bool { return &s.Overlay }),

		number(withUnit(percent, span(Volume, 70, 0, 100, 5, "Loudness. 0 is silent.")),
			func(s *Settings) *int { return &s.Volume }),
		text(&Key{
			ID: Output, Default: "auto", canon: outputName,
			Allowed: "auto, off, or a sound card's name as the operator menu shows it",
			Help:    "Where the sound goes. Auto takes the first that plays: an amplifier board, the screen, USB, the jack.",
		}, func(s *Settings) *string { return &s.Output }),
		flag(AttractSound, true, "Plays sound while nobody is playing.",
			func(s *Settings) *bool { return &s.AttractSound }),
	}
}

func matching(pattern string, longest int) func(string) (string, bool) {
	valid := regexp.MustCompile(pattern) // a count in it would be compiled as that many copies
	return func(text string) (string, bool) { return text, len(text) <= longest && valid.MatchString(text) }
}

var (
	threeLetters = matching(`^([A-Z0-9]{3}( |$))*$`, math.MaxInt)
	// No leading dash: the name becomes an argument of aplay.
	cardName = matching(`^\w[\w:=,.-]*$`, 64)
)

func initialsList(text string) (string, bool) {
	words := strings.Fields(strings.ReplaceAll(strings.ToUpper(text), ",", " "))
	return threeLetters(strings.Join(words, " "))
}

// outputName keeps a card's letter case, which ALSA cares about.
func outputName(text string) (string, bool) {
	switch strings.ToLower(text) {
	case "auto":
		return "auto", true
	case "off", "no", "none", "false":
		return "off", true
	}
	return cardName(text)
}
