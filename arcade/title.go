// Package arcade turns a game into a whole cabinet program.
//
// A game describes itself in a [Title] and calls [Main]. That gives it a title
// screen, credits, initials, top tens, the operator menu, kiosk.toml, saves that
// survive a pulled plug, and the commands run, config, doctor, scores, audits,
// metrics and bench. It runs on a Raspberry Pi, and in a browser anywhere else.
//
// Only Name and New are needed. The other fields add the game's own settings,
// replays, a demonstration, attract pages and commands, or replace the look of a
// player's screen. [Open] runs the same cabinet in a test.
//
// [Title.Games] makes one cabinet of several titles, with a chooser.
//
// Every function of a Title is called from one goroutine, and none may block.
package arcade

import (
	"context"
	"flag"
	"image"
	"io"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
)

// Hz is the number of ticks in a second.
const Hz = books.Hz

// MaxGames is the most that one cabinet can have.
const MaxGames = 100

// Title describes a game, or with Games a cabinet of several.
type Title struct {
	// Name is on the title screen: 1 to 24 Latin letters, digits and signs.
	Name string
	// Tagline says in one line what a player does.
	Tagline string
	// New begins a game. Only one is played at a time, so it may reuse the last one's memory.
	New func(Setup) Play
	// Size is the picture's, in pixels: from 160x144 to 640x480, either way up. Zero means
	// 320x180. Every canvas that the game is given has that size.
	Size image.Point

	// Games makes a cabinet of up to [MaxGames] titles, with one purse and a chooser. If this
	// Title has a New, it is the first of them. If not, it may set only Name, Tagline,
	// Program, SoloByDefault, Commands, GPU, and a Size for the chooser.
	//
	// Each is known by its Program, and keeps its settings, scores and books under that. The
	// one with this Title's own Program has those of the cabinet from when it was alone.
	Games []Title
	// Picture paints the chooser's picture of the game, once. Nil takes one from a few
	// seconds into the demonstration, or with none from a game that has just begun.
	Picture func(*display.Canvas)

	// Players is the most that can play at once: 1 to 4, and 0 means 1. It is also the
	// default of the operator's setting input.players. With no JoinSeat or Join, one credit
	// pays for all, and their controls are in [input.State.Players] from the start.
	Players int
	// MinPlayers is the seats that the game cannot do without. The chooser refuses it on a cabinet with fewer.
	MinPlayers int
	// SoloByDefault makes that default 1 instead, for a game that is complete with one
	// set of controls. A browser or a window still has them all.
	SoloByDefault bool
	// JoinSeat makes each player pay, and sign the score. Any seat's Start can begin a game,
	// and New finds that seat in [Setup.Seat]. For each other it is called between two ticks, when they press
	// their Start with a credit. If it returns false, as when the game is all but over, it must
	// change nothing, and they keep the credit. Until it returns true the game gets none of their controls.
	JoinSeat func(Play, input.Seat) bool
	// Join takes its place in a game that always has player one, and need not be told who joins.
	// Another's Start then begins a game for both, for two credits.
	Join func(Play) bool
	// Continue offers a game that is over and not won for ten more seconds, unless its [Result] is
	// Final. It is called between two ticks, once one of the players has paid the price of one
	// game, and must leave the game not over. It may be nil.
	Continue func(Play)
	// Buttons is how many each player has beside Start, from A up to F: 1 to 6, and 0 means 2.
	// The chooser refuses a game on a cabinet with fewer.
	Buttons int
	// Analog fills in each player's Tilt and Spin, as [input.Player] describes.
	Analog bool
	// LongHold and Legend are as the options of those names for kiosk.Run: the buttons
	// that a player may hold for over a minute, and what the browser's page calls them.
	LongHold input.Buttons
	Legend   map[input.Button]string

	// Program names the command and its state folder, so it must never change. It
	// has small letters, digits and dashes. Empty means Name, written that way.
	Program string

	// Settings are the game's own. They appear under [game] in kiosk.toml, in the
	// operator menu and in config check.
	Settings []Setting

	// TopTen names the top ten that a game plays for, such as "easy". players is how many
	// have paid. Under Join, a pair enter initials each only if they get a name of their own.
	// Nil means that there is one top ten, with no name. See also [Result.TopTen].
	TopTen func(s Settings, players int) string
	// Heading gives the words by which the operator menu and the plain screen show a top ten. Nil shows its name.
	Heading func(topTen string) string
	// PastTopTens names more for attract mode to show, such as those of earlier rules. It may be nil.
	PastTopTens func(Settings) []string
	// Rematch, if it returns true, lets B play the same Seed again after a game, for a
	// credit. The top ten marks such a score. It may be nil.
	Rematch func(Settings) bool
	// WalkAway is the ticks after which a game that nobody touches is ended, with no
	// score. After half of them the screen asks if anyone is there, and Start held for a second begins
	// a new game. One that is lost sooner loses its rank too, if nobody has come back when its
	// initials close. 0 means never, or for an Unscored game a minute.
	WalkAway int
	// Note gives a few words about a score, such as "level 7". It may be nil.
	Note func(Score) string
	// Unscored is for a game with no score, such as an exhibit. It has no top ten.
	Unscored bool

	// Replays records every game of up to an hour, and adds the replay command. Ask
	// for it only if the same [Setup] and controls always give the same game: use
	// Setup.Seed for chance, and in the rules no clock, no floating point and nothing that
	// an earlier game changed.
	Replays bool
	// Rules is the version of the rules. Raise it when a change would alter a replay.
	Rules int

	// Demo, if it is set, plays in attract mode.
	Demo Demo
	// Pages are shown in attract mode, between the demonstration and the top ten.
	Pages []Page
	// Screens replace the cabinet's plain ones.
	Screens Screens
	// Font, unless it is nil, letters the plain screens. Each text takes it at the largest whole
	// scale that fits, and keeps the built-in font if none does. Capitals of up to 9 pixels suit
	// every text at 320x180, and of up to 20 the headlines.
	Font *display.Font
	// Watch, if not nil, sees the cabinet after every tick. Use it for music outside
	// a game, and for animation that runs across screens.
	Watch func(*View)
	// Lamps are the game's own, beside the cabinet's Start lamp.
	Lamps []Lamp

	// Commands are added to the command line. Those of a game with another Program than the cabinet's begin with it, as in duel-levels.
	Commands []Command
	// Formats is for a game whose stored replays or JSON have a shape of their own.
	Formats Formats
	// GPU opens the "raylib" screen, as the option of that name does for kiosk.Run.
	GPU func(video.Preference) (display.Screen, error)

	guest *guestGame // nil unless the cabinet has made this Title of a folder
}

// Demo plays a game by itself for up to 24 seconds, with the default settings.
type Demo struct {
	// Buttons returns what to hold in the next tick of a game that New made.
	Buttons func(Play) input.Buttons
	// Ready, if not nil, skips a slow start. The game is played unseen and unheard,
	// behind the title screen, until it is ready.
	Ready func(Play) bool
}

// A Screen paints the whole canvas and sets its palette. alpha is as for [Play]. One
// that calls the game's Draw should then call ResetCamera, as the game may leave a camera or a clip.
//
// The cabinet draws its warnings on top, with the highest palette entries that
// are left unset, or with the nearest colours if none is.
type Screen func(c *display.Canvas, v *View, alpha float64)

// Screens are the player's screens. Any that is nil stays plain. The operator's
// screens look the same for every game.
type Screens struct {
	Title, Demo, TopTen, GameOver, Initials, Continue Screen
	// Overlay is drawn over a game, to show FreeSeats, LeavesIn and Replaying of the
	// [View]. The plain one is a line in the bottom right corner, 11 pixels high at 320x180.
	Overlay Screen
}

// Page is a screen of attract mode, such as one that explains the game. To show
// the credits on it, see [View.CreditText].
type Page struct {
	Ticks int // how long it stays; 0 means five seconds
	Draw  Screen
}

// Lamp is an output that the operator may wire to a pin. One named "fire" is the setting
// fire_lamp under [output.gpio] in kiosk.toml, and a row of the menu's output test.
type Lamp struct {
	Name string // small letters, digits and _
	// On is asked after every tick, in every stage, so the View may have no Play. The
	// lamp is off while the menu is open. A test can call it with [Cabinet.View].
	On func(*View) bool
}

// Command is one more command of the program, such as "mygame levels". It takes only flags.
type Command struct {
	Name, Help string
	// Flags only declares the command's flags, and returns the function that runs it
	// once they are read. --help and --version are there already. A bad flag exits
	// with 2, and an error from run with 1.
	Flags func(*flag.FlagSet) (run func(ctx context.Context, out io.Writer) error)
}
