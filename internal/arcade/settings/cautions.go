package settings

import (
	"fmt"
	"slices"

	"github.com/kiosk/kiosk/internal/engine/controls"
)

// Cautions returns what is allowed, and probably not meant.
func (s *Settings) Cautions() []string {
	return slices.Concat(s.priceCautions(), s.Ignored, s.keyCautions())
}

// Advice returns what is worth saying to whoever checks a file, but may be meant, and so is no warning on a cabinet.
func (s *Settings) Advice() (texts []string) {
	texts = s.unknownGames()
	if s.Priced && s.FreePlay {
		texts = append(texts, "A price is set, but games are free. To charge, write free_play = false.")
	}
	if pin, wired := s.Outputs[CoinEnable]; wired && (pin < 9 || pin == 14 || pin == 15) {
		texts = append(texts, fmt.Sprintf("GPIO %d may be high while the Pi starts, which would let coins in. Give coin_enable another pin.", pin))
	}
	return texts
}

// GuardsAsWellAs reports whether s leaves Coin and Service as far from players, and as usable, as other settings do.
func (s *Settings) GuardsAsWellAs(other *Settings) bool {
	return len(s.Ignored)+len(s.keyCautions()) <= len(other.Ignored)+len(other.keyCautions())
}

// keyCautions finds a coin or Service that was learnt before the cabinet had the control whose standard key that is.
func (s *Settings) keyCautions() (texts []string) {
	standard := s.MAMEKeys()
	_, presetKeys := s.Preset.Wiring()
	for _, k := range s.Plan().Keys {
		b, has := standard[k.Code]
		if has && len(s.Switches(b)) == 0 && controls.IsGuarded(k.Button) && k.Code != presetKeys[k.Button] {
			texts = append(texts, fmt.Sprintf("Key %s works %s, but is the standard key of %s. Choose one that players cannot press.",
				KeyName(k.Code), ControlName(k.Button), ControlName(b)))
		}
	}
	return slices.Compact(texts)
}

// manyCoins is more than any cabinet asks for a game.
const manyCoins = 50

// Lacking puts [Settings.Lacks] into words.
func (s *Settings) Lacking() (what, cure string) {
	words := map[ID][2]string{
		FreePlay: {"free play", "free_play = false"}, CoinsPerCredit: {"coins for a credit", "coins_per_credit = 2"},
		CoinValue: {"the coin value", "value = 0.50"}, CoinValue2: {"coin 2's value", "value_2 = 1.00"}, Price: {"the price", "price = 1.00"},
	}[s.Lacks]
	return words[0] + " is not known", "set it under Coins in the operator menu, or under [coins] in kiosk.toml, as in " + words[1]
}

func (s *Settings) priceCautions() []string {
	what, cure := s.Lacking()
	switch {
	case s.Lacks != "" && s.FreePlay:
		return []string{fmt.Sprintf("Coins are counted with no value, since %s: %s.", what, cure)}
	case s.Lacks != "":
		return []string{fmt.Sprintf("No coins are taken, since %s: %s. Coins that drop in meanwhile will count.", what, cure)}
	case !s.Priced && slices.Max(s.Prices.Values[:])+s.Prices.BonusAt > 0:
		return []string{"No price is set, so coins have no value and give no bonus. Set one under Coins, Prices in the operator menu."}
	case !s.Priced:
	case s.Price >= manyCoins*slices.Max(s.Values[:]):
		return []string{fmt.Sprintf("A credit costs %s, which takes %d coins or more. Check the price.", s.Exact(s.Price), manyCoins)}
	case s.HasBonus() && s.BonusAt < s.Price:
		return []string{fmt.Sprintf("The bonus comes at %s, which is less than the price of %s. Check both.", s.Exact(s.BonusAt), s.Exact(s.Price))}
	}
	return nil
}
