package app

import (
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

// BotGame has a bot play to the end, or for at most ticks if that is not 0.
// watch, if not nil, sees every step.
func BotGame(kind bot.Kind, seed sim.Seed, ticks int, watch func(*sim.Snapshot)) replay.Replay {
	game, player, recorder := sim.New(sim.Options{}, seed), bot.New(kind, seed), replay.NewRecorder()
	recorder.Start(sim.Options{}, seed)
	for tick := 0; !game.Over() && (ticks == 0 || tick < ticks); tick++ {
		held := player.Buttons(&game)
		recorder.Add(held)
		game.Step(held)
		if watch != nil {
			watch(game.Snapshot())
		}
	}
	return recorder.Replay(game.Result())
}
